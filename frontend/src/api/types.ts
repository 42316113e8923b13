/** Short names for the server's types, which `npm run types` writes to schema.d.ts. */
import type { Unpacked } from "./packet";
import type { components } from "./schema";

type Schemas = components["schemas"];

export type World = Schemas["World"];
export type Tile = Schemas["Tile"];
export type Preset = Schemas["Preset"];
export type SolveRequest = Schemas["SolveRequest"];
export type Solution = Unpacked<Schemas["SolutionHeader"]>;
export type Imported = Schemas["Imported"];
export type GradeRequest = Schemas["GradeRequest"];
export type Marking = Schemas["Marking"];
export type SavedWorld = Schemas["SavedWorld"];
export type Shelf = Schemas["LibraryPage"];
export type WorldItem = Schemas["WorldItem"];
export type RunItem = Schemas["RunItem"];

export type Algorithm = Schemas["Algorithm"];
export type Param = Schemas["ParamInfo"];
export type ChartInfo = Algorithm["charts"][number];
export type Schedule = Schemas["Schedule"];
export type Params = Spec["params"];
export type ParamValue = Params[string];

export type Health = Schemas["Health"];
export type Spec = Schemas["Spec"];
export type RunRequest = Schemas["RunRequest"];
export type RunInfo = Schemas["RunInfo"];
export type Status = RunInfo["status"];
export type Command =
  | Schemas["Pause" | "Resume" | "Stop" | "SetSpeed" | "Step"]
  | Schemas["Seek" | "Fork" | "Continue" | "SetParams" | "SetWorld"];
export type Moment = Schemas["Moment"];
export type Rollout = Schemas["Rollout"];

export type View = Omit<Schemas["ViewMessage"], "type">;
export type Frame = Unpacked<Schemas["FrameHeader"]>;
export type Curves = Schemas["CurveMessage"];
export type StatusMessage = Schemas["StatusMessage"];
export type Grade = Schemas["Grade"];
export type Move = Schemas["MoveRecord"];
export type CellReport = Schemas["CellReport"];
export type Cell = CellReport["cell"];
