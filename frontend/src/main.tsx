import "./styles/index.css";
import { render } from "preact";
import { startSession } from "./api/session";
import { listenForIntake } from "./files/intake";
import { App } from "./shell/App";
import { awaitKernels } from "./shell/catalog";
import { applyTheme } from "./shell/theme";

startSession();
applyTheme();
awaitKernels();
listenForIntake();
render(<App />, document.getElementById("app") as HTMLElement);
