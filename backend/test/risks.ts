import { DateTime } from 'luxon';
import type { testApp } from './test-app.js';

export const dayIn = (days: number) => DateTime.now().setZone('America/New_York').plus({ days }).toISODate();

/** Answers that show every safeguard in place, but for the given keys. */
export const answersWith = (questions, gaps: Record<string, string> = {}) =>
  questions.map(({ id, key, compliant_answer }) => ({ question_id: id, value: gaps[key] ?? compliant_answer }));

/** A tenant of the test's own, or one that it names, with the calls of a risk analysis. */
export async function analyst(t: ReturnType<typeof testApp>, given?) {
  const practice = given ?? (await t.newPractice());
  const { owner } = practice;
  const base = `/api/organizations/${practice.organization_id}`;
  const read = async (path: string) => (await owner.get(base + path).expect(200)).body;
  return {
    ...practice,
    base,
    read,
    risks: async (query = '') => (await read(`/risks?${query}`)).data,
    change: ({ id }, changes) => owner.put(`/api/risks/${id}`).send(changes),
    async addRisk(values = {}) {
      const risk = { threat: 'The roof leaks.', likelihood: 2, impact: 2, ...values };
      return (await owner.post(`${base}/risks`).send(risk).expect(201)).body;
    },
    async assess(gaps = {}) {
      const { data } = (await owner.get('/api/evaluations/activated_questions').expect(200)).body;
      return (
        await owner
          .post('/api/evaluations/score')
          .send({ answers: answersWith(data, gaps) })
          .expect(200)
      ).body;
    },
    async addUser(type: string, email: string) {
      const [{ id }] = await t.sql(
        `insert into users (organization_id, type, first_name, last_name, email, invited_at) values ($1, $2, 'Sam', 'Lee', $3, now()) returning id`,
        practice.organization_id,
        type,
        email,
      );
      return id as string;
    },
  };
}
