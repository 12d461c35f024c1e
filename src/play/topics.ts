// The topics that the menu offers in a place.
import type { TopicGroup } from '../rules/menu.js';
import { CATEGORIES, CATEGORY_GROUPS } from '../rules/word.js';
import type { Games } from './games.js';

/** What a select holds, and what a custom id has room for. */
const MOST_TOPICS = 25;
const MAX_NAME_LENGTH = 75;

const GROUP_NAMES = ['world', 'daily', 'fun', 'people', 'doing'] as const;

export async function topicGroupsOf({ store, words }: Games, placeId: string, language: string): Promise<TopicGroup[]> {
  const lists = await store.wordLists.index(placeId);
  const { categories } = await words.answers(language);
  const among = (isWanted: (name: string) => boolean) =>
    categories.filter((name) => isWanted(name) && name.length <= MAX_NAME_LENGTH).map((name) => ({ name }));
  const groups: TopicGroup[] = [
    {
      name: 'lists',
      topics: lists.map((list) => ({
        name: list.name,
        onlyIn: list.language === language ? undefined : list.language,
      })),
    },
    ...GROUP_NAMES.map((name) => ({ name, topics: among((one) => CATEGORY_GROUPS[name].some((two) => two === one)) })),
    { name: 'others', topics: among((one) => !CATEGORIES.some((two) => two === one)).slice(0, MOST_TOPICS) },
  ];
  return groups.filter(({ topics }) => topics.length > 0);
}
