import { expect, test } from 'vitest';
import { MAX_TYPED_DATE, readDates } from '../../src/languages/dates.js';

// Model-labelled. Today is Wednesday, January 6, 2027, and an answer without a year is in 2027.
const TYPED = {
  en: `2027-01-15=01-15; 15/1=01-15; 1/15/27=01-15; 15-01=01-15; 3/4=03-04,04-03; 4/4=04-04; Jan 15=01-15
    15th of January=01-15; January 15th, 2027=01-15; Sept. 3=09-03; fri=01-08; by Thurs=01-07; Wednesday=01-06,01-13
    next Friday=01-08,01-15; next Monday=01-11; this Friday=01-08; Friday 15 Jan=01-15; Friday the 15th=01-15
    Friday 14 Jan=01-14,01-15; today=01-06; TOMORROW=01-07; the day after tomorrow=01-08; in 3 days=01-09
    in two weeks=01-20; in a week=01-13; next week=01-13; Friday next week=01-15; the 15th=01-15; the 2nd=02-02
    Friday 9am=01-08 09:00; 15/1 18:00=01-15 18:00; tomorrow at 3:30 p.m.=01-07 15:30; Friday at noon=01-08 12:00
    Friday at 3=01-08 15:00,01-08 03:00; Jan 2=2028-01-02; 15 Jan 2026=2026-01-15; not Friday=; Friday after next=
    31 February=; last Friday=; Friday 25:00=; 3 days ago=; Monday or Tuesday=; January=; Feb 29=2028-02-29
    Friday morning=01-08 12:00; Friday 9 in the morning=01-08 09:00; midnight=01-06; Friday 12am=01-08,01-08 00:00
    5pm=01-06 17:00,01-07 17:00; in 12h=; in a month=02-06; next month=; end of the week=01-08,01-10; in 3=
    end of next week=01-15,01-17; end of February=02-28; a week from today=01-13; Monday 7 Jan=01-07,01-11`,
  es: `15 de enero=01-15; 3/4=04-03; el viernes=01-08; mar=01-12; 15 mar=03-15; mañana=01-07; pasado mañana=01-08
    en 3 días=01-09; dentro de dos semanas=01-20; la semana que viene=01-13; el próximo viernes=01-08,01-15
    miercoles=01-06,01-13; viernes a las 18:00=01-08 18:00; 15 de enero de 2027=01-15; hasta el 20=01-20
    el viernes pasado=; 1 feb.=02-01; primero de marzo=03-01; Jan 15=01-15; hoy=01-06; para el lunes=01-11
    el lunes a las 9 de la mañana=01-11 09:00; mañana por la mañana=01-07 12:00; en 3 horas=; fin de mes=01-31
    viernes a las 5 de la tarde=01-08 17:00; viernes a las 12 de la noche=01-08`,
  pt: `1º de março=03-01; sexta=01-08; sexta-feira=01-08; até sexta=01-08; amanhã=01-07; depois de amanhã=01-08
    dia 15=01-15; 3/4=04-03; daqui a 3 dias=01-09; em duas semanas=01-20; semana que vem=01-13; terca=01-12
    próxima sexta=01-08,01-15; sexta às 18h=01-08 18:00; 15/01/2027=01-15; 10 de fev.=02-10; sexta passada=
    na segunda=01-11; hoje 23:59=01-06 23:59; sáb=01-09; 30 de fevereiro=; amanhã de manhã=01-07 12:00; 6ª feira=01-08
    daqui a um mês=02-06; daqui a 2 horas=`,
  fr: `1er février=02-01; vendredi prochain=01-08,01-15; demain=01-07; après-demain=01-08; aujourd'hui=01-06
    le 15 janvier=01-15; vendredi 18h30=01-08 18:30; dans 3 jours=01-09; dans deux semaines=01-20; 3/4=04-03
    la semaine prochaine=01-13; pour lundi=01-11; 15 janv.=01-15; 15 aout=08-15; jeudi à 8h=01-07 08:00
    vendredi dernier=; mar. 12 janv.=01-12; jusqu’au 20=01-20; demain midi=01-07 12:00; 7 sept=09-07; ce vendredi=01-08
    vendredi après-midi=01-08 18:00; vendredi à minuit=01-08; d'ici vendredi=01-08; d'ici 2 heures=`,
  de: `15.01.2027=01-15; 15.1.=01-15; 3.4.=04-03; 15. Jänner=01-15; bis Freitag=01-08; morgen um 8 Uhr=01-07 08:00
    übermorgen=01-08; in 3 Tagen=01-09; in einer Woche=01-13; nächste Woche=01-13; nächsten Freitag=01-08,01-15
    Fr., 15.1.=01-15; 1. März=03-01; 1. Maerz=03-01; am 15.=01-15; Freitag 18.30 Uhr=01-08 18:30; nicht Freitag=
    bis zum 20. Januar=01-20; Mo=01-11; übernächsten Freitag=; heute=01-06; Freitag Morgen=; Freitagabend=01-08
    morgen früh=01-07 12:00; Ende März=03-31`,
  ru: `15 января 2027 г.=01-15; в пятницу=01-08; до пятницы=01-08; к пятнице=01-08; завтра=01-07; послезавтра=01-08
    через 3 дня=01-09; через неделю=01-13; через две недели=01-20; на следующей неделе=01-13; пт=01-08; 03.04=04-03
    в следующую пятницу=01-08,01-15; 15-го=01-15; 1 мая=05-01; завтра в 18:00=01-07 18:00; во вторник=01-12
    не в пятницу=; 15 янв=01-15; к понедельнику=01-11; до среды=01-06,01-13; завтра в 9 утра=01-07 09:00
    завтра в 3 часа дня=01-07 15:00; через месяц=02-06; до конца недели=01-08,01-10; в 2 ночи=`,
};

function read(text, ...languages) {
  const clock = (minute) => (minute === null ? '' : ` ${new Date(minute * 60_000).toISOString().slice(11, 16)}`);
  return readDates(text, { today: '2027-01-06', languages })
    .map(({ day, minute }) => day.replace('2027-', '') + clock(minute))
    .join();
}

const rows = Object.entries(TYPED).flatMap(([language, table]) =>
  table.split(/[;\n]/).map((row) => [language, ...row.trim().split('=')]),
);

test.each(rows)('%s: "%s" is [%s]', (language, text, dates) => {
  expect(read(text, language)).toBe(dates);
});

test("the typist's language counts too, after the server's", () => {
  expect(read('3/4', 'de', 'en')).toBe('04-03,03-04');
  expect(read('viernes', 'de', 'es')).toBe('01-08');
});

test('text that is empty or too long is no date', () => {
  expect(read('', 'en')).toBe('');
  expect(read('Friday'.padEnd(MAX_TYPED_DATE + 1), 'en')).toBe('');
});

test("a month from the 31st is the next month's last day", () => {
  expect(readDates('in a month', { today: '2027-01-31', languages: ['en'] })).toEqual([
    { day: '2027-02-28', minute: null },
  ]);
});
