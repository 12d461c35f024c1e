import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { NO_CHOICE } from '../rules/menu.js';
import type { CategoryGroup } from '../rules/word.js';
import { IDS } from './ids.js';
import { learnButton, menuRows } from './menu.js';
import { button, lines, row } from './parts.js';

/** It has no embed, so it needs no permission but to send. */
export const greetingMessage = (t: Translate, groups: readonly CategoryGroup[]): Message => ({
  content: lines(t('greeting.hello'), t('greeting.invite', { setUp: t('greeting.setUp') })),
  components: [
    ...menuRows(t, { ...NO_CHOICE, groups, isShared: true }),
    row(learnButton(t), button(t('greeting.setUp'), IDS.setUp({}))),
  ],
});
