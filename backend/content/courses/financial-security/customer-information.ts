import type { LessonContent } from '../course.js';

export const customerInformation: LessonContent = {
  id: 'customer-information',
  title: 'Why your office is a target',
  body: [
    'One loan file or tax return holds enough to open credit in a customer’s name, claim their refund or empty their account. Thieves know that a small office keeps hundreds of those files and has no security department. Many of their attempts begin with an ordinary message or call to someone like you.',
    'The Federal Trade Commission (FTC) Safeguards Rule, 16 CFR part 314, requires many financial businesses to protect customer information. It reaches tax preparers, mortgage brokers, finance companies, collection agencies and car dealers that arrange loans, among others. Banks, federally insured credit unions, insurers and firms registered with the Securities and Exchange Commission answer to other regulators. State law may add duties and is not covered here.',
    { heading: 'What counts as customer information' },
    'It is any record with nonpublic personal information about a customer, on paper or in electronic form. Even the fact that someone is your customer counts. Give the same care to the files of applicants and former customers.',
    {
      table: {
        head: ['Item', 'Protect it?'],
        rows: [
          ['An application, pay stub or credit report', 'Yes.'],
          ['A photo of a driver’s license on a phone', 'Yes, wherever it is stored.'],
          ['A list of your borrowers’ names and addresses', 'Yes. It shows who borrows from you.'],
          ['The rate sheet on your website', 'No. It is public and about nobody.'],
        ],
      },
    },
    { heading: 'Who is in charge' },
    'Your employer must have a written security program and name one person to run it. The rule calls that person the Qualified Individual. It may be the owner, a manager or someone at an outside firm. Find out who yours is and save their phone number today. Offices with information on fewer than 5,000 consumers are excused from a few duties, but still need the program, the safeguards and staff training.',
    {
      situation: {
        title: 'Just a quick look',
        story:
          'Your sister’s new boyfriend financed a car through your office. She asks if he pays on time, and you can open his account.',
        answer:
          'Leave it closed, and do not confirm that he is a customer. Your access is for the tasks of your job. Looking without a work reason is misuse even if you tell nobody, and the system records it.',
      },
    },
  ],
  check: {
    id: 'check-what-to-protect',
    text: 'Which of these on your desk is customer information?',
    right: 'A note with a client’s name and refund amount',
    wrong: [
      'A brochure that lists the office’s fees',
      'A blank credit application',
      'A chart of the total number of loans closed each month',
    ],
    why: 'The note ties a person to private financial facts. It needs the same care as a record in the computer.',
  },
};
