import { batch } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { RatRules } from "../../engine/rat/types.ts";
import { Select } from "../../ui/controls/Choices.tsx";
import { ratRuleLabels } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { playedIn } from "./played.ts";
import { catalogueOf } from "./state.ts";

/** A run to beat keeps the limit that it was played under: under another, it might never have ended. */
function setRules(lab: Lab, rules: Partial<RatRules> | undefined): void {
  const played = playedIn({ board: lab.boardOf("rat"), extras: lab.extras.peek() });
  const challengeLimit = played.challengeLimit ?? lab.options.peek().rules?.limit ?? "contest";
  batch(() => {
    if (played.challenge) lab.setExtra("ratPlay", { ...played, challengeLimit });
    lab.setOptions({ rules });
  });
}

/** Only what differs from the contest's rules is kept. */
function changeRules(lab: Lab, changes: Partial<RatRules>): void {
  const usual = catalogueOf(lab).peek()?.rules;
  const unusual = Object.entries({ ...lab.options.peek().rules, ...changes }).filter(
    ([name, value]) => value !== usual?.[name as keyof RatRules],
  );
  setRules(lab, unusual.length > 0 ? Object.fromEntries(unusual) : undefined);
}

/** Says how the limit on actions got in the way, and offers to lift it. */
export function LimitNotice({ children }: { children: ComponentChildren }): JSX.Element {
  const lab = useLab();
  return (
    <p class="notice">
      <span>{children}</span>
      <button class="button" onClick={() => changeRules(lab, { limit: "none" })}>
        Lift the limit
      </button>
    </p>
  );
}

export function RulesFold(): JSX.Element | null {
  const lab = useLab();
  const [usual, changed] = [catalogueOf(lab).value?.rules, lab.options.value.rules];
  if (!usual) return null;
  const rules = { ...usual, ...changed };
  const field = (name: keyof RatRules, label: string): JSX.Element => (
    <label key={name} class="field">
      <span>{label}</span>
      <input
        type="number"
        min={name === "limit" ? 1 : 0}
        value={rules[name]}
        onChange={({ currentTarget: { value } }) =>
          changeRules(lab, { [name]: value ? Number(value) : usual[name] })
        }
      />
    </label>
  );
  const isOnlyUnlimited = changed?.limit === "none" && Object.keys(changed).length === 1;
  const isCounted = typeof rules.limit === "number";
  return (
    <details class="section fold">
      <summary>
        Rules: {!changed ? "the contest’s" : isOnlyUnlimited ? "no limit on actions" : "changed"}
      </summary>
      <div class="stack">
        <p class="muted">
          The rat sees only the four cells beside it, and carries one piece at a time. It earns points for
          eating a piece, more for delivering it to the exit, and most for exiting.
        </p>
        <Select
          label="Limit on actions"
          value={typeof rules.limit === "number" ? "number" : rules.limit}
          choices={[
            ["contest", "The contest’s: four for each plain cell"],
            ["none", "None"],
            ["number", "A number"],
          ]}
          onChange={(limit) => changeRules(lab, { limit: limit === "number" ? 500 : limit })}
        />
        <div class="field-grid">
          {isCounted && field("limit", "Most actions")}
          {Object.entries(ratRuleLabels).map(([name, label]) => field(name as keyof RatRules, label))}
        </div>
        {changed && (
          <button class="button" onClick={() => setRules(lab, undefined)}>
            Back to the contest’s rules
          </button>
        )}
      </div>
    </details>
  );
}
