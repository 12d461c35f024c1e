import { ButtonStyle } from 'discord.js';
import type { Message, Upload } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { IDS } from './ids.js';
import { button, COLOURS, lines, row } from './parts.js';

/** Where the operator publishes the privacy policy, and takes reports. Discord's terms ask for both. */
export interface Links {
  readonly privacyUrl: string | undefined;
  readonly supportUrl: string | undefined;
  /** What installs the app in a server, and on an account. */
  readonly inviteUrl?: string | undefined;
  readonly accountUrl?: string | undefined;
}

/** The angle brackets keep Discord from adding a preview. */
export const linksLine = (t: Translate, { privacyUrl, supportUrl }: Links): string =>
  [
    privacyUrl ? t('privacy.policyLink', { url: `<${privacyUrl}>` }) : t('privacy.policyCommand'),
    supportUrl ? t('privacy.reportLink', { url: `<${supportUrl}>` }) : t('privacy.reportToOperator'),
  ].join(' · ');

export function policyMessage(t: Translate, links: Links, readsServers: boolean): Message {
  const chat = readsServers ? 'allChat' : 'ownChat';
  const paragraphs = (['holder', chat, 'stored', 'learning', 'feedback', 'places', 'rights'] as const).map((part) =>
    t(`privacy.policy.${part}`),
  );
  const description = [...paragraphs, linksLine(t, links)].join('\n\n');
  return { embeds: [{ title: t('privacy.policy.title'), color: COLOURS.neutral, description }] };
}

export const exportMessage = (t: Translate, file: Upload, links: Links): Message => ({
  content: lines(t('privacy.exported'), linksLine(t, links)),
  files: [file],
  withoutFiles: { content: t('privacy.cannotAttach') },
});

export const confirmErasure = (t: Translate, userId: string, links: Links): Message => ({
  content: lines(t('privacy.question'), linksLine(t, links)),
  components: [
    row(
      button(t('privacy.erase'), IDS.erase({ userId }), ButtonStyle.Danger),
      button(t('privacy.spare'), IDS.spare({})),
    ),
  ],
});
