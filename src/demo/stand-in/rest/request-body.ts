import type { IncomingMessage } from 'node:http';
import type { Upload } from '../model.ts';
import { invalidBody, Refusal } from './errors.ts';

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface RequestBody {
  body: unknown;
  uploads: Map<string, Upload>;
}

async function readMultipart(bytes: Buffer, contentType: string): Promise<RequestBody> {
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
  const uploads = new Map<string, Upload>();
  for (const [field, part] of form) {
    const index = /^files\[(\d+)]$/.exec(field)?.[1];
    if (index === undefined || typeof part === 'string') continue;
    const data = new Uint8Array(await part.arrayBuffer());
    uploads.set(index, { filename: part.name, contentType: part.type, data });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}

export async function readBody(request: IncomingMessage): Promise<RequestBody> {
  // `buffer` of `stream/consumers` goes through a Blob, which slows every request and so the benchmarks.
  const bytes = Buffer.concat(await request.toArray());
  if (bytes.length === 0) return { body: undefined, uploads: new Map() };
  if (bytes.length > MAX_REQUEST_BYTES) throw new Refusal('tooLarge', 'the request is over 25 MiB');

  const contentType = request.headers['content-type'] ?? '';
  const isMultipart = contentType.startsWith('multipart/form-data');
  if (!isMultipart && !contentType.startsWith('application/json')) {
    throw invalidBody('the content type is neither JSON nor multipart');
  }
  try {
    if (isMultipart) return await readMultipart(bytes, contentType);
    return { body: JSON.parse(bytes.toString()), uploads: new Map() };
  } catch {
    throw new Refusal('invalidJson', 'the body cannot be parsed');
  }
}
