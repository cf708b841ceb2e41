/** An error as Nodemailer gives it. */
export type SmtpError = Error & { code?: string; command?: string; response?: string; responseCode?: number };

/** What a failure is about. One of the sender's may pass, or be put right, so only those are tried again. */
export type Blame = 'recipient' | 'message' | 'sender';

// Enhanced status codes (RFC 3463): no such mailbox or domain, one that has moved, and one that is closed or full.
const OF_THE_RECIPIENT = /^5\.(1\.([12346]|10)|2\.[12])$/;
const OF_THE_SENDER = /^5\.(1\.[78]|4\.5)$/;

// Servers often give their verdict on the sender only after the recipient or the body, and under any code.
const ABOUT_THE_SENDER = /sender|send ?as|relay|authenticat|quota|limit|not verified|client host/i;

const enhancedCode = ({ response = '' }: SmtpError): string => /^\d{3}[ -](\d\.\d+\.\d+)/.exec(response)?.[1] ?? '';

export function blameOf(error: SmtpError): Blame {
  const { command, responseCode = 0, response = '' } = error;
  if (responseCode < 500 || (command !== 'RCPT TO' && command !== 'DATA')) return 'sender';
  const code = enhancedCode(error);
  const aboutTheSender = OF_THE_SENDER.test(code) || ABOUT_THE_SENDER.test(response.replaceAll(/\S*@\S*/g, ''));
  if (command === 'DATA') return aboutTheSender ? 'sender' : 'message';
  if (OF_THE_RECIPIENT.test(code)) return 'recipient';
  return aboutTheSender || code.startsWith('5.7.') || responseCode > 551 ? 'sender' : 'recipient';
}

/** What is kept of a failure: codes, never the server's words, which can quote the message. */
export const codesOf = (error: SmtpError): string =>
  [error.code ?? error.name, error.responseCode, enhancedCode(error)].filter(Boolean).join(' ');
