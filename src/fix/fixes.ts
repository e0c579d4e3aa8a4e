import type { Fix } from './fix.ts';
import { fixedField } from './fixes/fixed-field.ts';
import { keepCrds, keepData } from './fixes/keep.ts';
import { oldName } from './fixes/old-name.ts';
import { oldSwitch } from './fixes/old-switch.ts';
import { rawVersion } from './fixes/raw-version.ts';
import { schema } from './fixes/schema.ts';
import { sharedFields } from './fixes/shared-fields.ts';
import { skipGuard } from './fixes/skip-guard.ts';
import { twoReleases } from './fixes/two-releases.ts';
import { versions } from './fixes/versions.ts';

/** In the order in which they are tried. Each is given only what the earlier ones have left. */
export const FIXES: Fix[] = [
  oldSwitch,
  fixedField,
  keepCrds,
  sharedFields,
  versions,
  schema,
  oldName,
  keepData,
  skipGuard,
  twoReleases,
  rawVersion,
];
