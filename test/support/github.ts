import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { WORKFLOW_TOKEN } from './action.ts';
import { listening } from './servers.ts';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const person = (login) => ({ login, type: 'User' });

const TOKENS = {
  [WORKFLOW_TOKEN]: { user: BOT, writes: true },
  ghs_fork: { user: BOT, writes: false },
  ghp_maintainer: { user: person('maintainer'), writes: true },
};
const FORBIDDEN = [403, { message: 'Resource not accessible by integration' }];
const NOT_FOUND = [404, { message: 'Not Found' }];

/**
 * GitHub's REST API for the comments of acme/charts#7. As there, a token that writes may edit anyone's comment.
 * `intercept` may answer a request itself, with [status, body, headers], and is given the usual answer to call.
 */
export async function startGitHub({ comments: initial = [], intercept } = {}) {
  const comments = initial.map((comment, index) => ({ id: index + 1, ...comment }));
  const requests = [];
  let lastId = comments.length;

  function list({ searchParams, origin, pathname }) {
    const size = Math.min(100, Number(searchParams.get('per_page') ?? 30));
    const page = Number(searchParams.get('page') ?? 1);
    const link = `<${origin}${pathname}?per_page=${size}&page=${page + 1}>; rel="next"`;
    return [200, comments.slice((page - 1) * size, page * size), page * size < comments.length ? { link } : {}];
  }

  function answer(method, url, token, body) {
    if (!token) return [401, { message: 'Bad credentials' }];
    const route = `${method} ${url.pathname}`;
    if (route === 'GET /user') return token.user.type === 'Bot' ? FORBIDDEN : [200, token.user];
    if (route === 'GET /repos/acme/charts/issues/7/comments') return list(url);
    const adds = route === 'POST /repos/acme/charts/issues/7/comments';
    const old = comments.find(({ id }) => route === `PATCH /repos/acme/charts/issues/comments/${id}`);
    if (!adds && !old) return NOT_FOUND;
    if (!token.writes) return FORBIDDEN;
    if (Array.from(body).length > 65_536)
      return [422, { message: 'Validation Failed', errors: [{ field: 'body', message: 'Body is too long' }] }];
    const comment = Object.assign(old ?? { id: ++lastId, user: token.user }, { body });
    if (adds) comments.push(comment);
    return [adds ? 201 : 200, { ...comment, html_url: `${url.origin}/acme/charts/pull/7#issuecomment-${comment.id}` }];
  }

  async function serve(request, response) {
    const { method, headers } = request;
    const url = new URL(request.url, `http://${headers.host}`);
    const { body } = JSON.parse((await text(request)) || '{}');
    requests.push(`${method} ${url.pathname}`);
    const usual = () => answer(method, url, TOKENS[headers.authorization?.split(' ')[1]], body);
    const [status, json, more] = intercept?.(method, usual) ?? usual();
    response
      .writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...more })
      .end(JSON.stringify(json));
  }

  const server = createServer((request, response) => void serve(request, response));
  return { ...(await listening(server)), comments, requests };
}
