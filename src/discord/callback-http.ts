import { DefaultRestOptions, type RESTOptions, type ResponseLike } from '@discordjs/rest';
import { getGlobalDispatcher, Headers, Response } from 'undici';

type RequestInit = Parameters<RESTOptions['makeRequest']>[1];

/** Has no body to use up, so one serves for all. */
const NO_CONTENT = new Response(null, { status: 204 });

/**
 * How `@discordjs/rest` makes its HTTP calls; its retries and rate limits are untouched. Nearly every
 * call is a callback that Discord answers with an empty 204, for which the library's own way builds
 * a stream and a set of headers. This skips them.
 */
export function makeRequest(url: string, init: RequestInit): Promise<ResponseLike> {
  const { body, signal } = init;
  if (typeof body !== 'string' || !url.endsWith('/callback'))
    return DefaultRestOptions.makeRequest(url, init);
  const pathAt = url.indexOf('/', url.indexOf('//') + 2);
  const headers = init.headers as Record<string, string>;
  const request = {
    origin: url.slice(0, pathAt),
    path: url.slice(pathAt),
    method: 'POST',
    headers,
    body,
  } as const;

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    let rawHeaders: Buffer[] = [];
    (init.dispatcher ?? getGlobalDispatcher()).dispatch(request, {
      onConnect(abort: (reason: Error) => void): void {
        if (signal?.aborted) abort(signal.reason);
        else signal?.addEventListener('abort', () => abort(signal.reason));
      },
      onHeaders(code: number, raw: Buffer[]): boolean {
        [status, rawHeaders] = [code, raw];
        return true;
      },
      onData: (chunk: Buffer): boolean => chunks.push(chunk) > 0,
      onComplete: (): void => resolve(status === 204 ? NO_CONTENT : toResponse(status, rawHeaders, chunks)),
      onError: reject,
    });
  });
}

function toResponse(status: number, raw: Buffer[], chunks: Buffer[]): Response {
  const headers = new Headers();
  for (let at = 0; at < raw.length; at += 2) headers.append(`${raw[at]}`, `${raw[at + 1]}`);
  return new Response(chunks.length > 0 ? Buffer.concat(chunks) : null, { status, headers });
}
