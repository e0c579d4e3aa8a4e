// What to tell someone who only runs a chart, where nothing that was tried helps.

export const BACK_UP = 'Back up what you need before you merge.';
export const UPGRADE_NOTES = "Look in the project's upgrade notes for a step to take first.";
export const STAY = "Stay where you are, and tell the chart's maintainers.";

/** A sample shows what would happen to a resource that the repository does not hold, and that may not exist. */
export function onlyMadeUp(
  explanation: string,
  what = 'resources that are in your cluster and not in this repository, and that hold these fields',
): { severity: 'warning'; explanation: string; remedy: string } {
  return {
    severity: 'warning',
    explanation: `${explanation} Only a made-up resource shows this.`,
    remedy: `Look for ${what}.`,
  };
}
