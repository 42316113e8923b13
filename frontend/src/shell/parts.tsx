/** Small pieces that the dialogs and the library share. */
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { messageOf } from "../api/refusal";
import { Icon, type IconName } from "../controls/Icon";
import { sentence } from "../text/words";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "icon"> {
  icon?: IconName;
  primary?: boolean;
}

export function Button({ icon, primary, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button with-icon${primary ? " primary" : ""}`} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

/** Why something did not work, shown where it was tried. Nothing while there is no error. */
export function Trouble({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="diagnostic trouble" role="alert">
      <Icon name="warning" />
      <span>{sentence(messageOf(error))}</span>
    </p>
  );
}

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="placeholder" role="status">
      <span class="spinner" /> {children}
    </p>
  );
}

/** What stands where there is nothing to show. */
export function Blank({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="blank" role="status">
      <img src="assets/favicon.svg" alt="" width="48" height="48" />
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="sheet-actions">{children}</div>
    </div>
  );
}
