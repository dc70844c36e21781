import { streamCompareAnswer } from "#app/_client/engine/compare-answer.ts";
import { guideTasks } from "#app/_client/engine/guide-tasks.ts";
import { searchTasks } from "#app/_client/engine/search-tasks.ts";
import { serveRequests } from "#app/_client/engine/request-handler.ts";

serveRequests(streamCompareAnswer, { ...searchTasks, ...guideTasks });
