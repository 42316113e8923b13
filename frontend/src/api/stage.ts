/** What the teacher shows, and the class follows. */
import { answer, http } from "./client";
import type { components } from "./schema";
import { type Link, openSocket } from "./socket";

type Schemas = components["schemas"];

export type Showing = Schemas["Showing"];
export type Figure = Schemas["Figure"];
export type StageInfo = Schemas["StageInfo"];
export type StageLink = Schemas["Link"];

export const getStage = () => answer<StageInfo>(http.GET("/api/stage"));
export const getOwnOnStage = () => answer<Schemas["OwnOnStage"]>(http.GET("/api/stage/mine"));
export const putOnStage = (body: Showing) => answer<unknown>(http.PUT("/api/stage", { body }));
/** It is also sent as the page closes. */
export const leaveStage = () => answer<unknown>(http.DELETE("/api/stage", { keepalive: true }));
export const getStageLink = () => answer<StageLink>(http.POST("/api/stage/link"));

export const watchStage = (onNews: (news: StageInfo) => void, onLink: (link: Link) => void) =>
  openSocket(() => "api/stage/stream", { onData: (data) => onNews(JSON.parse(`${data}`)), onLink });
