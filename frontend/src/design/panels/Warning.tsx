import type { ComponentChildren } from "preact";
import { Icon } from "../../controls/Icon";

export function Warning({ children }: { children: ComponentChildren }) {
  return (
    <p class="diagnostic">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}

export function LinkButton(props: { onClick(): void; children: ComponentChildren }) {
  return <button type="button" class="link" {...props} />;
}
