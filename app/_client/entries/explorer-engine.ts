import { streamExplorerAnswer } from "#app/_client/engine/explorer-answer.ts";
import { serveRequests } from "#app/_client/engine/request-handler.ts";
import { searchTasks } from "#app/_client/engine/search-tasks.ts";

export default serveRequests(streamExplorerAnswer, searchTasks);
