import { withdraws } from '../../model/plan.ts';
import { naming } from '../advice/advice.ts';
import { defineRule } from '../cause.ts';
import { fileOf } from '../judged-step.ts';

const NO_CONVERSION = JSON.stringify({ spec: { conversion: { strategy: 'None', webhook: null } } });

export const conversionOrphaned = defineRule(
  {
    'conversion-orphaned/service-removed': {
      severity: ({ crd = '' }, { record }) =>
        record.after.crds[crd]?.spec.versions.some(
          ({ served, storage, deprecated }) => served && !storage && !deprecated,
        )
          ? 'warning'
          : 'note',
      explanation:
        'outlives the Service that converts between its versions, so resources can be read only at the storage version.',
      maintainer: ({ crd = '' }, { record }) => [
        naming(
          withdraws(record.step.op)
            ? 'Turn conversion off as the release goes, in a post-delete hook or in your uninstall notes: kubectl patch crd '
            : 'Go on rendering the Service for as long as the CRD names it, or tell users to turn conversion off: kubectl patch crd ',
          crd,
          ` --type=merge -p '${NO_CONVERSION}'.`,
          'words',
        ),
        'Other versions are then served unconverted, so clients must write only the storage version. A later install with Helm 4 needs --force-conflicts to turn conversion on again. To avoid all this, set served: false on every version but the stored one.',
      ],
      user: 'Delete the CRD too, or turn its conversion off.',
    },
  },
  (step) => {
    const { before, after } = step.record;
    return Object.entries(after.crds)
      .filter(([name, is]) => !is.terminating && is.conversionService === false && before.crds[name]?.conversionService)
      .filter(([, { spec }]) => spec.versions.filter(({ served }) => served).length > 1)
      .map(([crd]) => ({ is: 'conversion-orphaned/service-removed', crd, file: fileOf(step, crd) }));
  },
);
