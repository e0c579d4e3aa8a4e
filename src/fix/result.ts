import * as z from 'zod';
import { reportSchema } from '../report/schema.ts';

const finding = reportSchema.shape.findings.element;

/** What `fix` says of a chart. */
export const fixResultSchema = z.object({
  exitStatus: z
    .number()
    .describe('0 where no error is left with the patch, 1 where one is, 3 where that is not known.'),
  patch: z.string().describe('For git apply. Empty where there is nothing to change.'),
  root: z.string().describe("The folder from which the patch's paths start."),
  written: z.boolean().describe('The patch has been applied.'),
  fixes: z.array(
    z.object({
      title: z.string(),
      files: z.array(z.string()),
      cures: z.array(finding),
      nextRelease: z.string().nullable().describe('What the release after this one does, where it takes two.'),
      generated: z.string().nullable().describe('What to change besides, where a generator would undo the edit.'),
    }),
  ),
  left: z.array(z.object({ finding, why: z.string() })).describe('The errors and warnings that the patch leaves.'),
  elsewhere: z
    .array(finding)
    .describe("Errors in Helm's whole plan that the filters leave out, with or without the patch."),
  report: reportSchema.describe('Of the chart as it is on disk: with the patch only where that was written.'),
});

export type FixResult = z.infer<typeof fixResultSchema>;
