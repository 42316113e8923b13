/** A legend's entry for one of the marks that `drawLookAlikes` makes. */
export function SightKey({ of, children }: { of: "agent" | "chosen"; children: string }) {
  return (
    <span class="sight-key">
      <i class={of} aria-hidden="true">
        =
      </i>
      {children}
    </span>
  );
}
