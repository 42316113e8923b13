import { messageOf } from "../api/refusal";
import { IconButton } from "../controls/Icon";
import { KeyHelp } from "../train/panels/KeyHelp";
import { TrainView } from "../train/TrainView";
import { catalogError, presets } from "./catalog";
import { switchTheme, theme } from "./theme";

function Header() {
  const isDark = theme.value === "dark";
  return (
    <header class="header">
      <h1>
        <img src="assets/favicon.svg" alt="" width="22" height="22" />
        Gridlab
      </h1>
      <p class="tagline">Watch it learn, beside the exact answer</p>
      <a href="docs">API</a>
      <KeyHelp />
      <IconButton
        icon={isDark ? "sun" : "moon"}
        label={isDark ? "Use the light theme" : "Use the dark theme"}
        onClick={switchTheme}
      />
    </header>
  );
}

function Loading() {
  return (
    <main class="placeholder" role="status">
      <span class="spinner" />
      {catalogError.value ? messageOf(catalogError.value) : "Loading the worlds…"}
    </main>
  );
}

export function App() {
  return (
    <>
      <Header />
      {presets.value.length ? <TrainView /> : <Loading />}
    </>
  );
}
