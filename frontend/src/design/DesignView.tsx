import { useLayoutEffect } from "preact/hooks";
import { isRestored } from "./draft";
import { listenForKeys } from "./keys";
import { AnswerPanel } from "./panels/AnswerPanel";
import { ChangesPanel } from "./panels/ChangesPanel";
import { Keeping } from "./panels/Keeping";
import { PlayPanel } from "./panels/PlayPanel";
import { Stage } from "./panels/Stage";
import { TileList } from "./panels/TileList";
import { Toolbar } from "./panels/Toolbar";
import { Workbench } from "./panels/Workbench";
import { WorldPanel } from "./panels/WorldPanel";
import { isOpen } from "./state/answer";
import { abandon } from "./state/pen";
import { isPlaying, stopGame } from "./state/play";

function stayOpen() {
  isOpen.value = true;
  return () => {
    isOpen.value = false;
    abandon();
    stopGame();
  };
}

function Editor() {
  useLayoutEffect(stayOpen, []);
  useLayoutEffect(listenForKeys, []);
  return (
    <main class="design">
      <div class="centre">
        <Toolbar />
        <Stage />
      </div>
      <div class="side settings">
        <WorldPanel />
        {isPlaying.value ? <PlayPanel /> : <Workbench />}
      </div>
      <div class="side findings">
        <Keeping />
        <AnswerPanel />
        <TileList />
        <ChangesPanel />
      </div>
    </main>
  );
}

export function DesignView() {
  return isRestored.value ? <Editor /> : <main class="placeholder" />;
}
