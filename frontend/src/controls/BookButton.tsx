import { Button } from "../shell/parts";

export function BookButton({ isInUse, onUse }: { isInUse: boolean; onUse(): void }) {
  return (
    <Button
      icon={isInUse ? "check" : undefined}
      title="The algorithm, settings and budget of the experiment in Sutton & Barto"
      onClick={() => isInUse || onUse()}
    >
      {isInUse ? "Using the book's settings" : "Use the book's settings"}
    </Button>
  );
}
