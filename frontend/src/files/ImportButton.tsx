export function ImportButton() {
  return (
    <button type="button" class="button">
      Import
    </button>
  );
}
