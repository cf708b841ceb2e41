import { type AppScreenId, COURSE_SCREENS, screenAt } from '#routes';

const AGREEMENTS: AppScreenId[] = [
  'businessAssociates',
  'newBusinessAssociate',
  'editBusinessAssociate',
  'importBusinessAssociates',
  'coveredEntities',
  'newCoveredEntity',
  'editCoveredEntity',
  'serviceProviders',
  'newServiceProvider',
  'editServiceProvider',
];

/** By the screen that a menu item opens, the other screens that belong under it. */
const UNDER: Partial<Record<AppScreenId, AppScreenId[]>> = {
  portfolio: ['portfolioPractice', 'importOrganizations'],
  obligations: ['obligationCalendar', 'programScore'],

  organizations: [
    'organization',
    'newPracticeOrganization',
    'newInstitutionOrganization',
    'newAssociateOrganization',
    'importOrganizations',
    'organizationLocation',
    'newOrganizationLocation',
    'evaluation',
    'newSale',
    'editSale',
    'newOshaSale',
    'editOshaSale',
    'newInstitutionSale',
    'editInstitutionSale',
    'newAssociateSale',
    'editAssociateSale',
  ],
  clients: ['newClient', 'editClient', 'clientLocations', 'clientLocation'],
  financialInstitutions: ['newFinancialInstitution'],
  enterprises: ['newEnterprise', 'editEnterprise'],
  resellers: ['newReseller', 'reseller', 'resellerQuestions'],
  certificates: ['importTrainingRecords'],
  notificationRules: ['newNotificationRule', 'notificationRule'],

  companies: ['newCompany', 'company'],
  customerClients: ['newCustomerClient', 'customerClient', 'newCustomerClientLocation', 'customerClientLocation'],
  merchantApplications: [
    'organizationApplication',
    'newOrganizationApplication',
    'newClientApplication',
    'customerClientApplication',
    'newCustomerClientApplication',
  ],
  merchantTemplates: ['newTransactionTemplate', 'transactionTemplate', 'newSalesRepTemplate', 'salesRepTemplate'],

  policies: ['documentForm'],
  riskAssessment: ['reassessment', 'evaluation'],
  risks: ['risk'],
  privacyNotices: ['newNoticeClient', 'editPrivacyNotice', 'importNoticeClients'],
  businessAssociates: AGREEMENTS,
  coveredEntities: AGREEMENTS,
  serviceProviders: AGREEMENTS,
  hipaaChecklist: ['emergencyPlan'],
  workstations: [
    'newWorkstation',
    'editWorkstation',
    'complaints',
    'newComplaint',
    'editComplaint',
    'sanctions',
    'newSanction',
    'editSanction',
  ],
  incidents: ['newIncident', 'incident', 'editIncident', 'incidentLetters'],
  patients: ['patient', 'patientNotice', 'newPatientAuthorization', 'patientAuthorization', 'importPatients'],
  patientRequests: ['newPatientRequest', 'patientRequest'],

  oshaDocuments: [
    'exposurePlan',
    'editExposurePlan',
    'hazardProgram',
    'editHazardProgram',
    'respiratoryProgram',
    'editRespiratoryProgram',
    'covidConsent',
    'editCovidConsent',
    'oshaChecklist',
    'covidChecklist',
    'oshaResources',
    'oshaAudit',
  ],
  injuries: ['newInjury', 'injury', 'editInjury', 'editNewInjury', 'injuryLogs'],
  vaccineOffers: ['vaccineOffer', 'ownVaccineOffer'],

  pci: ['pciSetup', 'pciChecklist', 'pciTerminals', 'pciSelfCheck', 'pciDocuments'],
  savings: ['merchantId'],

  training: ['oshaTraining', 'quiz', 'quizResult', 'continuingEducation', ...Object.values(COURSE_SCREENS)],
  teamTraining: ['groupCertificates', 'acknowledgments', 'importTrainingRecords'],

  users: ['newUser', 'editUser', 'moveUser'],
  practiceUsers: ['newPracticeUser', 'editPracticeUser', 'importUsers'],
  services: ['cyberInsurance', 'payments', 'hipaaPromotion', 'oshaPromotion'],
  defaultPrograms: ['oshaDefaultPrograms', 'institutionDefaultPrograms', 'associateDefaultPrograms'],
};

const idAt = (address: string): AppScreenId | undefined =>
  screenAt(address.split(/[?#]/)[0] ?? '')?.id as AppScreenId | undefined;

/** Of the menu's items, the one that opens the screen at `pathname`, or else the last that it belongs under. */
export function currentItem<Item extends { address: string }>(items: Item[], pathname: string): Item | undefined {
  const open = idAt(pathname);
  if (!open) return undefined;
  const ids = items.map(({ address }) => idAt(address));
  return items[ids.includes(open) ? ids.indexOf(open) : ids.findLastIndex((id) => id && UNDER[id]?.includes(open))];
}
