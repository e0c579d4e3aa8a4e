// A git repository on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { execa } from 'execa';
import { repository } from './repository.ts';

export async function hostRepository(commits) {
  const dir = repository(commits);
  const server = createServer(async (request, response) => {
    const asksForRefs = request.method === 'GET';
    const args = ['upload-pack', '--stateless-rpc', ...(asksForRefs ? ['--advertise-refs'] : []), dir];
    const options = {
      input: await buffer(request),
      env: { GIT_PROTOCOL: request.headers['git-protocol'] ?? '' },
      stripFinalNewline: false,
    };
    const { stdout } = await execa('git', args, { ...options, encoding: 'buffer' });
    response.setHeader('content-type', `application/x-git-upload-pack-${asksForRefs ? 'advertisement' : 'result'}`);
    // Only version 2 does without this greeting.
    if (asksForRefs && !request.headers['git-protocol']) response.write('001e# service=git-upload-pack\n0000');
    response.end(stdout);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/other.git`,
    [Symbol.asyncDispose]: async () => server.close(),
  };
}
