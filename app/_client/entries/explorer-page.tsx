import { Explorer } from "#app/_components/search/explorer.tsx";
import { startPage } from "#app/_client/page/start-page.ts";

startPage(
  (controls) => <Explorer controls={controls} />,
  () => import("#app/_client/react/explorer-app.tsx"),
);
