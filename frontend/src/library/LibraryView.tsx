export function LibraryView() {
  return <main class="library" />;
}
