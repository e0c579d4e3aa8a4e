/** A reporter that fails the run if any test was skipped, but for those that are left to `npm run test:slow`. */
export default class NoSkips {
  onTestRunEnd(modules) {
    const skipped = modules
      .flatMap((module) => [...module.children.allTests('skipped')])
      .filter(({ tags }) => !tags.includes('slow'));
    for (const { fullName } of skipped) console.error(`Skipped, which is not allowed here: ${fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  }
}
