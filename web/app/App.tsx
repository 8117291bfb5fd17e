import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { usePalette } from "../ui/board/use-palette.ts";
import { lazy } from "../ui/controls/lazy.tsx";
import { LabContext } from "../ui/state/hooks.ts";
import { Workbench } from "../ui/Workbench.tsx";
import { Header } from "./Header.tsx";
import { StorageNotice } from "./keeping/StorageNotice.tsx";
import { UpdateNotice } from "./offline/UpdateNotice.tsx";
import { type Page, PageContext } from "./page.ts";
import { arrivalOf } from "./welcome/arrival.ts";
import { Invitation, Welcome } from "./welcome/Welcome.tsx";

const DailyHeading = lazy(async () => (await import("./daily/DailyHeading.tsx")).DailyHeading);
const ScenarioBar = lazy(async () => (await import("./scenarios/ScenarioBar.tsx")).ScenarioBar);
const TextView = lazy(async () => (await import("./text/TextView.tsx")).TextView);

export function App({ page }: { page: Page }): JSX.Element {
  const { dialog, lab, showsText, theme } = page;
  const root = useRef<HTMLDivElement>(null);
  usePalette(lab, root, theme.value);
  const isArriving = arrivalOf(lab).value !== undefined && lab.board.value !== undefined;
  const isDaily = lab.mode.value?.name === "play" && "daily" in lab.extras.value;
  const OpenDialog = dialog.value;
  return (
    <PageContext.Provider value={page}>
      <LabContext.Provider value={lab}>
        <div ref={root} class="mazelab page" data-theme={theme.value}>
          <Header />
          <main class={isArriving ? "arriving" : undefined}>
            <Workbench
              drawer={showsText.value && <TextView />}
              panel={isArriving ? <Welcome /> : undefined}
              notices={
                <>
                  <UpdateNotice />
                  <StorageNotice />
                  {lab.attachments.value.queries && <ScenarioBar />}
                  {isArriving && <Invitation />}
                  {isDaily && <DailyHeading />}
                </>
              }
            />
          </main>
          {OpenDialog && <OpenDialog onClose={() => (dialog.value = undefined)} />}
        </div>
      </LabContext.Provider>
    </PageContext.Provider>
  );
}
