import type { ReactElement } from 'react';
import type { Schemas } from '#api';
import { formatDollars, SALES } from '#domain';
import { saleHrefs } from '#routes';
import { DocumentText } from '#ui';
import { Notice, Page } from '../page.js';
import { SignForm } from '../signing/sign-form.js';
import { Download, type View } from '../signing/signing-page.js';
import { WORDS } from '../signing/words.js';
import { BankFields, PaymentChoice } from './bank-fields.js';
import type { SalePage } from './sale.server.js';

interface SaleProps {
  view: View;
  document: Schemas['ShownDocumentDto'];
  page: SalePage;
}

function Summary({ html }: { html: string }): ReactElement {
  return (
    <article className="panel">
      <DocumentText html={html} />
    </article>
  );
}

export function Preview({ page: { sale, summary, brand } }: Pick<SaleProps, 'page'>): ReactElement {
  return (
    <Page title={summary.title} lead={`From ${brand.name} · ${summary.edition}`}>
      <Notice>
        This is a preview. The client accepts through their own link.{' '}
        <a href={saleHrefs.edit(sale)}>Back to the sale</a>
      </Notice>
      <Summary html={summary.body} />
    </Page>
  );
}

export function Offer({ view, document, page: { sale } }: SaleProps): ReactElement {
  return (
    <Page title={document.title} lead={`From ${view.sender} · ${document.edition}`}>
      <div className="actions above">
        <a className="button" href="#sign">
          Skip to accepting
        </a>
        <Download view={view} className="link">
          Download as a PDF
        </Download>
      </div>
      <Summary html={document.body} />
      <SignForm document={document} language="en" submit="Accept">
        <input type="hidden" name="variant" value={sale.variant} />
        <PaymentChoice price={formatDollars(sale.total_monthly_cost)} />
      </SignForm>
    </Page>
  );
}

function AddBankDetails({ document, page: { sale, debit_authorization } }: Omit<SaleProps, 'view'>): ReactElement {
  return (
    <>
      <article className="panel following">
        <h2>One step is left: your bank details</h2>
        <DocumentText html={debit_authorization} />
      </article>
      <SignForm document={document} language="en" submit="Authorize the debit" mayDecline={false}>
        <input type="hidden" name="variant" value={sale.variant} />
        <input type="hidden" name="authorizes_debit" value="true" />
        <BankFields />
      </SignForm>
    </>
  );
}

const ENDED: Partial<Record<string, string>> = {
  cancelled: 'This order is cancelled',
  debit_revoked: 'Your debit is revoked',
};

export function Accepted({ view, document, page }: SaleProps): ReactElement {
  const { id, variant, status, bank_name, bank_account, total_monthly_cost, has_addendum, portals_owed } = page.sale;
  const query = new URLSearchParams({ token: view.token });
  const addendum = `/api/sale_summaries/${id}/debit_authorization?${query}`;
  return (
    <Page title={ENDED[status] ?? 'Thank you. It is accepted.'} lead={`${document.title} for ${document.organization}`}>
      <section className="panel">
        {view.signed.map((signature) => (
          <Notice key={signature} tone="success">
            Accepted by {signature}
          </Notice>
        ))}
        {view.since && <Notice>{view.since}</Notice>}
        {status === 'completed' && (
          <p>
            You authorized a debit of {formatDollars(total_monthly_cost)} a month from {bank_name}, account{' '}
            <span style={{ whiteSpace: 'nowrap' }}>{bank_account}</span>.
          </p>
        )}
        {portals_owed.length > 0 && <p>{view.sender} will write to you when your portal is open.</p>}
        {view.method === 'in_person' && <p>{WORDS.en.handBack}</p>}
        <div className="actions">
          <Download view={view} className="button">
            Download your copy
          </Download>
          {view.since && (
            <Download
              view={view}
              url={`/api/${SALES[variant].resource}/${id}/pdf?${query}`}
              className="button secondary"
            >
              Download it with this notice
            </Download>
          )}
          {has_addendum && (
            <Download view={view} url={addendum} className="button secondary">
              Download the authorization
            </Download>
          )}
          {view.method === 'account' && <a href="/">{WORDS.en.back}</a>}
        </div>
      </section>
      {status === 'pending_payment' && <AddBankDetails document={document} page={page} />}
    </Page>
  );
}
