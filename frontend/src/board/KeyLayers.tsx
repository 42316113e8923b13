export function KeyLayers(_: { colors: string[]; held: number; onChange(held: number): void }) {
  return (
    <button type="button" class="button">
      Keys
    </button>
  );
}
