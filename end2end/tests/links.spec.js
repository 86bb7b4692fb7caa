// Links as chat apps deliver them, opened or pasted into the home page's box.
import { join as joinPath } from 'node:path';
import { linkToMap } from '../support/leftovers.js';
import { Nginx } from '../support/nginx.js';
import { createRoom, startRoom } from '../support/rooms.js';
import { hostExport } from '../support/site.js';
import { button, expect, fromMenu, press, test } from '../support/test.js';

const MAP = 'name: The Attic\n9 *trunk 14';
const text = (page) => page.getByLabel('The map as text');

async function paste(page, message, home = '/') {
  await page.goto(home);
  await page.getByLabel(/^(Room code or link|Link to a result)/).fill(message);
  await page.keyboard.press('Enter');
}

test('a room opens whatever has stuck to its link', async ({ page, visitor }) => {
  const link = await createRoom(page, 'leftovers');
  const friend = await visitor();
  for (const end of ['。', '&fbclid=x', '%3C/a%3E']) {
    expect((await friend.goto(link + end)).status()).toBe(200);
    await expect(friend.getByLabel('Room link', { exact: true })).toHaveValue(link);
  }
  await paste(friend, `Join us at “${link}” tonight 🎲`);
  await expect(friend.getByLabel('Room link', { exact: true })).toHaveValue(link);
  await paste(friend, 'Sorry, I will send it later on');
  await expect(friend.getByText('There is no one room code or link')).toBeVisible();
});

test('a private link moves the seat, pasted in a message or opened with its # escaped', async ({ visitor }) => {
  const { pages, link } = await startRoom(visitor, 'leftovers', ['Ann']);
  const privateLink = async (page) => {
    await fromMenu(page, 'People and invitations');
    await page.getByText('Move to another device').click();
    return page.getByLabel('Private link', { exact: true }).inputValue();
  };
  const [tablet, phone] = [await visitor(), await visitor()];
  await paste(tablet, `mine: <${await privateLink(pages[0])}>.`);
  await expect(button(tablet, 'Roll 1')).toBeEnabled();
  await phone.goto(`${(await privateLink(tablet)).replace('#', '%23')}…`);
  await expect(button(phone, 'Roll 1')).toBeEnabled();
  await expect(phone).toHaveURL(link);
});

test('a workshop link opens whatever has stuck to it', async ({ page }) => {
  const link = linkToMap(MAP);
  for (const delivered of [`${link}">`, `${link}%20`, `${link}__`, link.replace('#', '%23')]) {
    await page.goto('/');
    await page.goto(delivered);
    await expect(text(page)).toHaveValue(MAP);
  }
  await paste(page, `Try https://elsewhere.example/games${link}, it is short`);
  await expect(text(page)).toHaveValue(MAP);
});

test('under a public path, pasted and opened links stay under it', async ({ page, server }) => {
  const nginx = await new Nginx().reserve();
  const folder = `${nginx.url}/games`;
  try {
    await server.stop();
    await server.start('--public-url', `${folder}/`, '--trust-proxy');
    await nginx.start(server, '/games/');
    const link = await createRoom(page, 'leftovers', folder);
    await page.goto(`${link}”`);
    await expect(page.getByLabel('Your name')).toBeVisible();
    await paste(page, `Join us at ${link} tonight`, `${folder}/`);
    await expect(page).toHaveURL(link);
    await paste(page, `(${folder}${linkToMap(MAP)})`, `${folder}/`);
    await expect(text(page)).toHaveValue(MAP);
    await expect(page).toHaveURL(new RegExp(`^${folder}/workshop#`));
    await page.goto('about:blank');
  } finally {
    await nginx.remove();
  }
});

test('an exported site takes workshop links', async ({ page, server }) => {
  const site = await hostExport(joinPath(server.folder, 'site'), '/ours/');
  try {
    const home = `${site.url}/ours/`;
    await paste(page, `Try ${home}#${linkToMap(MAP)}。`, home);
    await expect(text(page)).toHaveValue(MAP);
    await page.goto(home);
    await page.goto(`${home}#${linkToMap(MAP).replace('#', '%23')}>`);
    await expect(text(page)).toHaveValue(MAP);
  } finally {
    site.stop();
  }
});

test('a shared spreadsheet says what was skipped, and takes more track', async ({ page }) => {
  await page.goto(linkToMap('name: The Attic\nSpaces;Word;Notes\n9,00;*trunk;"locked\n2 keys"\n14,00;;'));
  await expect(page.getByRole('region', { name: 'skipped' }).getByRole('listitem')).toHaveText(['Skipped column 3: Notes']);
  await press(page, 'Use this');
  await press(page, 'Pink word');
  await expect(page.locator('#readiness')).toHaveText(/^32 spaces \(2 pink, 0 black\)/);
});
