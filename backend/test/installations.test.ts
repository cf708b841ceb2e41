import { inject } from 'vitest';
import { testSharingAServer } from './installations.js';

testSharingAServer(() => inject('servers').DATABASE_URL);
