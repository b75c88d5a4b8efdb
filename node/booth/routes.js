'use strict';

// The booth's HTTP interface. Every refusal is JSON with a `reason`.

const { messageOf } = require('../errors');
const { decodeText } = require('../files/files');
const { POLICY } = require('../pages/files');
const { ClosingError, ConflictError } = require('../store');

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */
/** @typedef {import('./assets').Asset} Asset */
/** @typedef {import('../store').OpenBox} Box */
/** @typedef {Record<string, string>} Headers */
/** @typedef {(query: URLSearchParams, request: Request) => Asset | Promise<Asset>} Answer */
/** @typedef {{methods: string[], answer: Answer}} Route */

const HEADERS = {
  'Content-Security-Policy': `${POLICY}; frame-ancestors 'none'`,
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store'
};

const CLOSING = { reason: 'voting is closing: the ballots are being counted', closing: true };

const TRACKER = /^[A-Za-z0-9+/]{43}$/;
const MAX_REPLACEABLE = 64;

class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   * @param {Headers} [headers]
   */
  constructor(status, reason, headers) {
    super(reason);
    this.status = status;
    this.headers = headers;
  }
}

/** @type {(value: object) => Asset} */
const json = (value) => ({ type: 'application/json; charset=utf-8', body: JSON.stringify(value) });

/**
 * Holds at most limit bytes. The rest of a longer body is dropped as it comes, so its sender can read the answer.
 * @type {(request: Request, limit: number) => Promise<Buffer>}
 */
function readBody(request, limit) {
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new Refusal(413, `the request is too large: the limit is ${limit} bytes`));
    if (Number(request.headers['content-length']) > limit) refuse();
    /** @type {Buffer[]} */
    const chunks = [];
    let length = 0;
    request.on('data', (chunk) => {
      length += chunk.length;
      if (length > limit) refuse();
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new Refusal(400, 'the request was cut off')));
  });
}

/**
 * Trackers are base64 and hold no space, so a space inside one is a "+" that was not escaped.
 * @type {(value: string) => string}
 */
const restorePlus = (value) => value.replaceAll(' ', '+');

/** @type {(query: URLSearchParams, name: string) => string} */
function parameter(query, name) {
  const value = query.get(name);
  if (!value) throw new Refusal(400, `the address needs ?${name}=`);
  return restorePlus(value);
}

/** @type {(query: URLSearchParams) => string[] | undefined} The ballots that a cast may replace. */
function readReplaceable(query) {
  if (!query.has('replaces')) return undefined;
  const values = query.getAll('replaces').flatMap((list) => restorePlus(list).split(','));
  if (values.length > MAX_REPLACEABLE || !values.every((value) => value === 'none' || TRACKER.test(value))) {
    throw new Refusal(400, `?replaces= takes up to ${MAX_REPLACEABLE} trackers or "none", with commas between them`);
  }
  return values.filter((value) => value !== 'none');
}

/** @type {(assets: Map<string, Asset>, box: Box) => Map<string, Route>} Gives each route under its path. */
function listRoutes(assets, box) {
  /** @type {(answer: Answer) => Route} */
  const get = (answer) => ({ methods: ['GET', 'HEAD'], answer });
  /** @type {(action: import('../store').Action) => Route} */
  const submit = (action) => ({
    methods: ['POST'],
    async answer(query, request) {
      const text = decodeText(await readBody(request, box.maxBytes));
      if (text === undefined) throw new Refusal(400, 'the ballot is not text in UTF-8');
      const verdict = await box.submit(action, text, action === 'cast' ? readReplaceable(query) : undefined);
      if (!verdict) throw new Refusal(403, 'the election is closed');
      if (!verdict.valid) throw new Refusal(422, verdict.reason);
      return json({ tracker: verdict.tracker, replaces: verdict.replaces });
    }
  });
  return new Map([
    ...[...assets].map(([address, asset]) => /** @type {const} */ ([address, get(() => asset)])),
    [
      '/status',
      get(async () => {
        const closing = await box.isClosing();
        return json({ open: box.isOpen(), closing, counted: box.hasResult(), maxRequestBytes: box.maxBytes });
      })
    ],
    [
      '/result',
      get(async () => {
        const result = await box.result();
        if (!result) throw new Refusal(404, 'the election has no result yet');
        return json(result);
      })
    ],
    ['/voter', get(async (query) => json(await box.voter(parameter(query, 'key'))))],
    ['/ballot', get(async (query) => json({ status: await box.status(parameter(query, 'tracker')) }))],
    ['/cast', submit('cast')],
    ['/spoil', submit('spoil')]
  ]);
}

/** @type {(response: Response, status: number, asset: Asset, headers?: Headers) => void} */
function send(response, status, { type, body }, headers) {
  const length = Buffer.byteLength(body);
  response.writeHead(status, { ...HEADERS, ...headers, 'Content-Type': type, 'Content-Length': length });
  response.end(body);
}

/** @type {(assets: Map<string, Asset>, box: Box) => import('node:http').RequestListener} */
function createHandler(assets, box) {
  const routes = listRoutes(assets, box);
  return async (request, response) => {
    try {
      const [address, query] = String(request.url).split('?');
      const route = routes.get(address);
      if (!route) throw new Refusal(404, 'there is nothing at this address');
      const allowed = route.methods.join(', ');
      if (!route.methods.includes(String(request.method))) throw new Refusal(405, `use ${allowed}`, { Allow: allowed });
      send(response, 200, await route.answer(new URLSearchParams(query), request));
    } catch (error) {
      if (error instanceof Refusal) {
        send(response, error.status, json({ reason: error.message }), error.headers);
      } else if (error instanceof ConflictError) {
        send(response, 409, json({ reason: error.message, current: error.current }));
      } else if (error instanceof ClosingError) {
        send(response, 503, json(CLOSING));
      } else {
        console.error(`booth: ${messageOf(error)}`);
        send(response, 503, json({ reason: 'the ballot box is not available' }));
      }
    }
  };
}

module.exports = { createHandler };
