import { UpgradeGuide } from "#app/_components/guide/compare.tsx";
import { startPage } from "#app/_client/page/start-page.ts";

startPage(
  (controls) => <UpgradeGuide controls={controls} />,
  () => import("#app/_client/react/compare-app.tsx"),
);
