import { useLayoutEffect } from "preact/hooks";
import { messageOf } from "../api/refusal";
import { barred } from "../api/session";
import { Door } from "../classroom/Door";
import { CompareView } from "../compare/CompareView";
import { DesignView } from "../design/DesignView";
import { ImportDialog } from "../files/ImportDialog";
import { LibraryView } from "../library/LibraryView";
import { NameDialog } from "../library/naming";
import { TrainView } from "../train/TrainView";
import { followAddress } from "./address";
import { catalogError, presets } from "./catalog";
import { Header } from "./Header";
import { lazy } from "./lazy";
import { currentView } from "./navigation";
import { isScreen } from "./place";
import { ToastStack } from "./ToastStack";

const VIEW_OF = {
  design: DesignView,
  train: TrainView,
  compare: CompareView,
  library: LibraryView,
  lessons: lazy(async () => (await import("../lessons/LessonsView")).LessonsView),
  class: lazy(async () => (await import("../classroom/ClassView")).ClassView),
  present: lazy(async () => (await import("../present/PresentView")).PresentView),
  follow: lazy(async () => (await import("../present/FollowView")).FollowView),
};

function Loading() {
  return (
    <main class="placeholder" aria-live="polite">
      <span class="spinner" />
      {catalogError.value ? messageOf(catalogError.value) : "Loading the worlds…"}
    </main>
  );
}

function Views() {
  useLayoutEffect(followAddress, []);
  const View = VIEW_OF[currentView.value];
  return <View />;
}

export function App() {
  if (barred.value) return <Door {...barred.value} />;
  return (
    <>
      {!isScreen(currentView.value) && <Header />}
      {presets.value.length ? <Views /> : <Loading />}
      <ImportDialog />
      <NameDialog />
      <ToastStack />
    </>
  );
}
