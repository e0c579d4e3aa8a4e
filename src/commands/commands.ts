import { check } from './check.ts';
import { clean } from './clean.ts';
import type { Command } from './command.ts';
import { fix } from './fix.ts';
import { init } from './init.ts';
import { inspect } from './inspect.ts';
import { merge } from './merge.ts';
import { plan } from './plan.ts';
import { run } from './run.ts';

export interface CommandEntry {
  name: string;
  operands: string;
  help: string;
  perform: Command;
}

export const COMMANDS: CommandEntry[] = [
  { name: 'run', operands: '<chart...>', help: 'run the trials of a chart, or of several', perform: run },
  { name: 'fix', operands: '<chart>', help: 'offer a patch that has passed the trials on a copy', perform: fix },
  {
    name: 'check',
    operands: '[path...]',
    help: 'try the chart bumps of a GitOps repository, as its controller would make them',
    perform: check,
  },
  { name: 'plan', operands: '<chart...>', help: 'list the trials, without a cluster', perform: plan },
  {
    name: 'inspect',
    operands: '<chart>',
    help: 'show modes, CRD changes and hazards, without a cluster',
    perform: inspect,
  },
  {
    name: 'init',
    operands: '<chart>',
    help: "write .seatrial.yaml, with a report's findings accepted if asked",
    perform: init,
  },
  {
    name: 'merge',
    operands: '<dir...>',
    help: 'join the reports of charts or of one check from shards or matrix legs, and gate on the whole',
    perform: merge,
  },
  { name: 'clean', operands: '', help: 'remove what a killed run left', perform: clean },
];
