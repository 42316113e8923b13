import { isTeacher } from "../api/session";
import { PersonSlot } from "../classroom/slots";
import { CompareActions } from "../compare/panels/CompareActions";
import { IconButton } from "../controls/Icon";
import { sentence } from "../text/words";
import { ScreenButton, TrainActions } from "../train/panels/TrainActions";
import { isRunning } from "../train/state/live";
import { focusView } from "./focus";
import { KeyHelp } from "./KeyHelp";
import { currentView, place } from "./navigation";
import { PlaceLink } from "./PlaceLink";
import { VIEWS } from "./place";
import { switchTheme, theme } from "./theme";

function Tabs() {
  const runsUnseen = isRunning.value && !["train", "lessons"].includes(currentView.value);
  return (
    <nav class="tabs" aria-label="Views">
      {VIEWS.filter((view) => view !== "class" || isTeacher.value).map((view) => (
        <PlaceLink key={view} to={{ view }} current={view === currentView.value}>
          {sentence(view)}
          {view === "train" && runsUnseen && <span class="busy" title="A run is going on" />}
        </PlaceLink>
      ))}
    </nav>
  );
}

export function Header() {
  const isDark = theme.value === "dark";
  return (
    <header class="header">
      <button type="button" class="button skip" onClick={focusView}>
        Skip the header
      </button>
      <h1>
        <img src="assets/favicon.svg" alt="" width="22" height="22" />
        <span>Gridlab</span>
      </h1>
      <Tabs />
      {currentView.value === "train" && <TrainActions />}
      {currentView.value === "lessons" && place.value.lesson && (
        <div class="header-actions">
          <ScreenButton />
        </div>
      )}
      {currentView.value === "compare" && <CompareActions />}
      <PersonSlot />
      <KeyHelp />
      <a href="docs">API</a>
      <IconButton
        icon={isDark ? "sun" : "moon"}
        label={isDark ? "Use the light theme" : "Use the dark theme"}
        onClick={switchTheme}
      />
    </header>
  );
}
