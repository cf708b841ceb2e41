import {
  applyDecorators,
  BadRequestException,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
  PayloadTooLargeException,
  SetMetadata,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiConsumes } from '@nestjs/swagger';
import { EMPTY, from, lastValueFrom, type Observable } from 'rxjs';
import { LIMITS, UPLOADS, type UploadUse } from '#domain';
import { ownerOf } from '../access/caller.js';
import { requestOf } from '../access/declarations.js';
import { invalid } from '../errors/errors.js';
import { Shares } from '../limits/shares.js';
import { fileTooLarge, judge, type UploadName } from './judge.js';

const UPLOAD = 'files:upload';

// Each is in memory until it is stored. An organization's further ones are not read meanwhile.
const FILES_AT_ONCE = 3;

// An import's fields can list every row of its file.
const FEW_LONG_FIELDS = { fields: 20, fieldSize: LIMITS.jsonBytes };
const MANY_SHORT_FIELDS = { fields: 200, fieldSize: 4 * LIMITS.longText };

interface Expected {
  reader: NestInterceptor;
  field: string;
  fileSize: number;
  use: UploadUse | 'import';
}

/** The file that each request is sending: the reader's errors do not name it. */
const arriving = new WeakMap<object, UploadName>();

/** Lets a route take one file in a multipart body, for `@UploadedFile()`. A JSON body without a file still works. */
export function AcceptsFile(field: string, use: Expected['use']): MethodDecorator {
  const fileSize = use === 'import' ? LIMITS.importBytes : UPLOADS[use].bytes;
  const Reader = FileInterceptor(field, {
    defParamCharset: 'utf8',
    limits: { fileSize, files: 1, ...(use === 'import' ? FEW_LONG_FIELDS : MANY_SHORT_FIELDS) },
    fileFilter(request: object, file, accept) {
      arriving.set(request, file);
      accept(null, true);
    },
  });
  return applyDecorators(
    SetMetadata(UPLOAD, { reader: new Reader(), field, fileSize, use }),
    ApiConsumes('application/json', 'multipart/form-data'),
  );
}

/** Receives and judges an upload before the transaction begins, so that a slow line or a large photo holds no connection and no lock. */
export class UploadInterceptor implements NestInterceptor {
  private readonly memory = new Shares(FILES_AT_ONCE);

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const upload = Reflect.getMetadata(UPLOAD, context.getHandler()) as Expected | undefined;
    const request = requestOf(context);
    if (!upload || !request.is('multipart')) return next.handle();
    // Visitors are told apart here, since one on a slow line would hold up the rest.
    const owner = request.caller || request.link ? ownerOf(request) : (request.ip ?? '');
    return from(this.memory.run(owner, () => this.receive(context, upload).then(() => lastValueFrom(next.handle()))));
  }

  private async receive(context: ExecutionContext, upload: Expected): Promise<void> {
    try {
      await upload.reader.intercept(context, { handle: () => EMPTY });
    } catch (error) {
      const file = arriving.get(requestOf(context));
      if (file && error instanceof PayloadTooLargeException) throw fileTooLarge(file, upload.fileSize);
      if (error instanceof BadRequestException)
        throw invalid(upload.field, 'unreadable', `The form could not be read. Send one file, as "${upload.field}".`);
      throw error;
    }
    const { file } = requestOf(context);
    // `FileStore.save` gives the refusal, once the route has found its record.
    if (file && upload.use !== 'import') await judge(file, upload.use).catch(() => undefined);
  }
}
