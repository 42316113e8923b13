/** The requests that run studies and read their results. */
import { AS_BLOB, answer, http, withId } from "./client";
import type { components, paths } from "./schema";

type Schemas = components["schemas"];

export type StudyRequest = Schemas["StudyRequest"];
export type Study = Schemas["StudyInfo"];
export type StudyBrief = Schemas["StudyBrief"];
export type Plan = Schemas["Plan"];
export type Arm = Schemas["Arm"];
export type Row = Schemas["StudyRow"];
export type Estimate = Schemas["Estimate"];
export type StudyCurve = Schemas["StudyCurve"];
export type StudyBoard = Schemas["StudyBoard"];
export type SeedSummary = Schemas["RunSummary"];

export type Statistic = Study["table"]["statistic"];
export type Axis = Study["axis"];
type CurvesRoute = paths["/api/experiments/{id}/curves"]["get"]["parameters"];
export type Metric = NonNullable<NonNullable<CurvesRoute["query"]>["metric"]>;
export type Measure = { [Key in keyof Row]: Row[Key] extends Estimate ? Key : never }[keyof Row];

export interface CurveQuery {
  metric: Metric;
  by: Axis;
  statistic: Statistic;
  arms?: number[];
}

export interface PlotQuery extends CurveQuery {
  kind: "curves" | "lines" | "heatmap";
  measure: Measure;
}

const asking = <Query>(id: string, query: Query) => ({ params: { path: { id }, query } });
/** A study's seeds are many, and are asked for one arm at a time. */
const BRIEFLY = { runs: false };

export const listStudies = (signal?: AbortSignal) =>
  answer<StudyBrief[]>(http.GET("/api/experiments", { signal }));

export const createStudy = (body: StudyRequest) =>
  answer<Study>(http.POST("/api/experiments", { body, params: { query: BRIEFLY } }));

export const getStudy = (id: string, statistic: Statistic, wait: number) =>
  answer<Study>(http.GET("/api/experiments/{id}", asking(id, { ...BRIEFLY, statistic, wait })));

export const tellStudy = (id: string, verb: "stop" | "resume" | "restore") =>
  answer<Study>(http.POST(`/api/experiments/{id}/${verb}`, asking(id, BRIEFLY)));

export const nameStudy = (id: string, name: string | null) =>
  answer<Study>(http.PATCH("/api/experiments/{id}", { ...asking(id, BRIEFLY), body: { name } }));

export const deleteStudy = (id: string) => answer(http.DELETE("/api/experiments/{id}", withId(id)));

export const getCurves = (id: string, query: CurveQuery) =>
  answer<StudyCurve[]>(http.GET("/api/experiments/{id}/curves", asking(id, query)));

export const getBoard = (id: string, arm: number) =>
  answer<StudyBoard>(
    http.GET("/api/experiments/{id}/boards/{arm}", { params: { path: { id, arm } } }),
  );

export const getSeeds = (id: string, arm: number) =>
  answer<SeedSummary[]>(http.GET("/api/experiments/{id}/runs", asking(id, { arm })));

export const seedsCsv = (id: string) =>
  answer<Blob>(http.GET("/api/experiments/{id}/runs.csv", { ...withId(id), ...AS_BLOB }));

export const tableCsv = (id: string, statistic: Statistic) =>
  answer<Blob>(
    http.GET("/api/experiments/{id}/table.csv", { ...asking(id, { statistic }), ...AS_BLOB }),
  );

export const curvesCsv = (id: string, query: CurveQuery) =>
  answer<Blob>(http.GET("/api/experiments/{id}/curves.csv", { ...asking(id, query), ...AS_BLOB }));

export const plotFile = (id: string, format: "svg" | "png", query: PlotQuery) =>
  answer<Blob>(
    http.GET("/api/experiments/{id}/plot.{format}", {
      params: { path: { id, format }, query },
      ...AS_BLOB,
    }),
  );
