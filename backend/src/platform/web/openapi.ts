import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { SESSION_COOKIE } from '../config/config.js';
import { ErrorDto } from '../errors/error.dto.js';

export const describeApi = (app: INestApplication): OpenAPIObject =>
  SwaggerModule.createDocument(
    app,
    new DocumentBuilder()
      .setTitle('Bindery')
      .setDescription(
        'Writes accept an Idempotency-Key header, and signed-in calls an Organization-Id. A link’s token may also be sent as ?token=.',
      )
      .setVersion('1')
      .addCookieAuth(
        SESSION_COOKIE,
        { type: 'apiKey', description: 'Over HTTPS its name begins with __Host-.' },
        'session',
      )
      .addApiKey({ type: 'apiKey', in: 'header', name: 'Auth-Token' }, 'link')
      .addGlobalResponse({ status: 'default', description: 'A refusal or a failure', type: ErrorDto })
      .build(),
  );
