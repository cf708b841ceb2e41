/** From the top down. A module may import only those after it. */
const MODULES = [
  // Composition
  'portfolio',
  'evidence',
  'obligations',
  'notifications',
  'overview',
  'search',
  // Features
  'pci',
  'savings',
  'merchants',
  'referrals',
  'sales',
  'osha',
  'injuries',
  'training',
  'acknowledgments',
  'privacy-notices',
  'patients',
  'incidents',
  'safeguards',
  'policies',
  'agreements',
  'services',
  'risks',
  'appointments',
  'quick-checks',
  'assessments',
  'terms',
  // Engines
  'requirements',
  'signing',
  'documents',
  'due-items',
  // Directory
  'locations',
  'enterprises',
  'clients',
  'user-admin',
  // An engine, placed under the two modules of the directory that have importers.
  'imports',
  'identity',
  'users',
  'organizations',
  'resellers',
  'partners',
];

/** The files outside the platform that may step past row policies. */
const SYSTEM_ACCESS = [
  'demo.ts',
  'modules/clients/merge-rows.ts',
  'modules/clients/organization.importer.ts',
  'modules/due-items/client-sweep.ts',
  'modules/enterprises/enterprise-db.ts',
  'modules/identity/identity-db.ts',
  'modules/notifications/recipients.ts',
  'modules/notifications/rule-scheduler.ts',
  'modules/portfolio/leads.service.ts',
  'modules/portfolio/reminders.service.ts',
  'modules/portfolio/standings.ts',
  'modules/privacy-notices/yearly-sweep.ts',
  'modules/referrals/referred-leads.ts',
  'modules/resellers/brands.service.ts',
  'modules/training/certificate-codes.ts',
  'modules/users/users.service.ts',
];

const modules = '^backend/src/modules';
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('resolvable', {}, { couldNotResolve: true, pathNot: '^\\./schema\\.js$' }),
    ...MODULES.slice(1).map((name, index) =>
      forbid(
        'imports-point-down',
        { path: `${modules}/${name}/` },
        { path: `${modules}/(${MODULES.slice(0, index + 1).join('|')})/` },
      ),
    ),
    forbid('module-has-a-layer', {}, { path: `${modules}/(?!(${MODULES.join('|')})/)` }),
    forbid('through-the-index', { path: `${modules}/([^/]+)/` }, { path: `${modules}/(?!$1/)[^/]+/(?!index\\.ts$)` }),
    forbid('through-the-index', { pathNot: modules }, { path: `${modules}/[^/]+/(?!index\\.ts$)` }),
    forbid(
      'through-the-index',
      { path: modules },
      { path: '^backend/src/platform/(?!index\\.ts$|db/system-access\\.ts$)' },
    ),
    forbid('platform-knows-no-business', { path: '^backend/src/platform/' }, { path: `${modules}|^backend/content` }),
    forbid(
      'system-access',
      { pathNot: ['^backend/src/platform/', ...SYSTEM_ACCESS.map((file) => `^backend/src/${file}$`)] },
      { path: 'db/system-access\\.ts$' },
    ),
    forbid('libs-stand-alone', { path: '^libs/' }, { path: '^(backend|admin-ui|public-site)/' }),
    forbid('domain-is-the-bottom', { path: '^libs/domain/' }, { path: '^libs/(?!domain/)' }),
    forbid(
      'apps-meet-only-in-libs',
      { path: '^(backend|admin-ui|public-site)/' },
      { path: '^(backend|admin-ui|public-site)/', pathNot: '^$1/' },
    ),
    forbid('kit-knows-no-feature', { path: '^admin-ui/src/kit/' }, { path: '^admin-ui/src/(app|features)/' }),
    forbid(
      'through-the-index',
      { path: '^admin-ui/src/features/([^/]+)/' },
      { path: '^admin-ui/src/(app/|features/(?!$1/)[^/]+/(?!(index|shared)\\.ts$))' },
    ),
    forbid('public-site-stays-light', { path: '^(public-site|libs)/' }, { path: 'node_modules/(@mui|react-admin)/' }),
  ],
  options: {
    exclude: '\\.test\\.ts$|^backend/test/',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['bindery-source', 'import', 'require', 'node', 'default'],
    },
  },
};
