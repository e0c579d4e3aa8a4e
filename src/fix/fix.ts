// What every kind of fix is given, and gives.

import type { ChartTools } from '../chart/tools.ts';
import type { ChartUnderTest } from '../model/case.ts';
import type { Hit } from '../verdict/finding.ts';
import type { Draft } from './draft.ts';

/** The chart with the edits that have been proven so far. */
export interface FixContext {
  draft: Draft;
  underTest: ChartUnderTest;
  tools: ChartTools;
  kubernetesVersion: string;
  /** Renders the chart with other edits, in every mode. Nothing where it no longer renders. */
  look(draft: Draft): Promise<ChartUnderTest | undefined>;
}

export interface Proposal {
  /** What the edit does, as a commit's subject would say it. */
  title: string;
  draft: Draft;
  /** What to change at the source, where controller-gen writes the file. */
  marker?: string;
  /** Where the edit is the first of two releases: the second, what it does, and whether it refuses a skip of the first. */
  next?: { draft: Draft; text: string; refusesSkip?: boolean };
}

export interface Fix {
  takes(hit: Hit): boolean;
  /** Edits to try for these hits, the smallest first. The first that is proven ends the search. */
  propose(context: FixContext, hits: Hit[]): AsyncIterable<Proposal>;
}
