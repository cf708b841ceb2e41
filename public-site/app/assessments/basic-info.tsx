import { Link, useSearchParams } from '@remix-run/react';
import { type ReactElement, useState } from 'react';
import type { Schemas } from '#api';
import { ORGANIZATION_TYPES, type OrganizationType } from '#domain';
import { href } from '#routes';
import { EmailField, NameFields, PhoneField, ZoneField } from '../forms/contact-fields.js';
import { Choice, Field, Form } from '../forms/form.js';
import { Notice, Page } from '../page.js';
import { forgetBegun, useBackToBegun } from './begun.js';

const KINDS: Record<OrganizationType, string> = {
  practice: 'Medical or dental practice',
  business_associate: 'Business associate (we serve practices)',
  financial_institution: 'Financial institution',
};

const WORDING: Record<OrganizationType, { title: string; rule: string; name: string }> = {
  practice: { title: 'How well is your practice protecting patient data?', rule: 'HIPAA', name: 'Practice name' },
  business_associate: {
    title: 'How well is your company protecting patient data?',
    rule: 'HIPAA',
    name: 'Company name',
  },
  financial_institution: {
    title: 'How well is your business protecting customer data?',
    rule: 'FTC Safeguards Rule',
    name: 'Institution name',
  },
};

interface InfoFieldsProps {
  type: OrganizationType;
  onType(type: OrganizationType): void;
  known?: Schemas['VisitDto'];
}

function InfoFields({ type, onType, known }: InfoFieldsProps): ReactElement {
  return (
    <>
      <Choice
        name="organization_type"
        label="Kind of organization"
        options={KINDS}
        value={type}
        onChange={({ target }) => onType(target.value as OrganizationType)}
      />
      <div className="pairs">
        <NameFields known={known} />
        <Field
          name="practice_name"
          label={WORDING[type].name}
          autoComplete="organization"
          defaultValue={known?.practice_name}
        />
        {type === 'practice' && (
          <Field
            name="doctor_name"
            label="Doctor’s name"
            hint="Separate several with semicolons."
            defaultValue={known?.doctor_name.join('; ')}
          />
        )}
        <PhoneField known={known} />
        <EmailField known={known} hint="For a link to pause and carry on later." />
      </div>
    </>
  );
}

export function BasicInfo(): ReactElement {
  const [query] = useSearchParams();
  const [type, setType] = useState(ORGANIZATION_TYPES.find((known) => known === query.get('type')) ?? 'practice');
  useBackToBegun();

  return (
    <Page
      title={WORDING[type].title}
      lead={`A free ${WORDING[type].rule} risk assessment in plain language. It takes about fifteen minutes, and you get your score, your gaps and a report to keep.`}
    >
      {query.get('reseller') === 'none' && (
        <Notice>We could not find the partner named in your link, but you can take the assessment here.</Notice>
      )}
      {query.get('complete') === 'success' && (
        <Notice tone="success">Your answers are saved. To carry on, open the link in our e-mail.</Notice>
      )}
      {query.get('complete') === 'error' && (
        <Notice tone="error">
          Your last answers could not be saved. They are kept on this device: open the link in our e-mail here to send
          them and carry on.
        </Notice>
      )}
      <div className="panel">
        <h2>First, about you</h2>
        <Form submit="Start the assessment">
          <InfoFields type={type} onType={setType} />
          <ZoneField />
        </Form>
        <p className="aside quiet">
          We never ask for {type === 'financial_institution' ? 'customer' : 'patient'} information. We may contact you
          about your results.
        </p>
      </div>
    </Page>
  );
}

export function CorrectInfo({ visit, back }: { visit: Schemas['VisitDto']; back: string }): ReactElement {
  const [type, setType] = useState(visit.organization_type);
  const lead =
    type === visit.organization_type
      ? 'Your answers are kept.'
      : 'Another kind of organization is asked other questions. Your answers are kept where a question is the same.';
  return (
    <Page title="Correct your details" lead={lead}>
      <div className="panel">
        <Form submit="Save and carry on">
          <InfoFields type={type} onType={setType} known={visit} />
        </Form>
        <p className="aside">
          <Link to={back}>Back to the questions</Link>
          <a href={href('assessment', { url: visit.brand.url })} onClick={forgetBegun}>
            Start one for another organization
          </a>
        </p>
      </div>
    </Page>
  );
}
