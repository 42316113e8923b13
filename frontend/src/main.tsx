import "./styles/index.css";
import { render } from "preact";
import { startSession } from "./api/session";
import { notePointerAndTab } from "./controls/keyboard";
import { listenForIntake } from "./files/intake";
import { App } from "./shell/App";
import { awaitKernels } from "./shell/catalog";
import { keepFocus } from "./shell/focus";
import { applyTheme } from "./shell/theme";

startSession();
applyTheme();
awaitKernels();
listenForIntake();
notePointerAndTab();
const root = document.getElementById("app") as HTMLElement;
keepFocus(root);
render(<App />, root);
