// What the code may call and Safari 15 lacks. A build rewrites only syntax.
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';
import 'form-request-submit-polyfill';
