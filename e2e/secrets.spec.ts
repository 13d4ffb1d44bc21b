import { expect, test } from "./support/test";

const template = `Parameters:
  Env:
    Type: String
    Default: dev
  Suffix:
    Type: String
    Default: blue
    AllowedValues: [blue, ""]
  Pw:
    Type: String
    NoEcho: true
Resources:
  Jobs:
    Type: AWS::SQS::Queue
Outputs:
  Name:
    Value: !Sub <\${Env}|\${Suffix}>
  Login:
    Value: !Ref Pw
  Vpc:
    Value: !ImportValue shared-vpc`;

test("a password stays masked while its declaration is half typed", async ({ playground, page }) => {
  await playground.open(template);
  const password = page.getByLabel("Pw", { exact: true });
  await password.fill("hunter2");
  await playground.goToEndOf("NoEcho");
  for (const key of ["Enter", "M", "i", "Backspace", "Backspace", "Backspace", "Shift+Home", "Backspace"]) {
    await page.keyboard.press(key);
    await playground.ready();
    await expect(password).toHaveAttribute("type", "password");
    await expect(page.locator("body")).not.toContainText("hunter2");
  }
});

test("closing the eye hides a secret in Mocks that has an error", async ({ playground, page }) => {
  await playground.open(template);
  await page.getByLabel("Pw", { exact: true }).fill("hunter2");
  await playground.showTab("Mocks");
  const mocks = page.getByRole("textbox", { name: "Stack file" });
  await playground.button("Reveal secrets").click();
  await playground.setText("paramters:\n  Pw: hunter2", mocks);
  await playground.button("Reveal secrets").click();
  await expect(mocks).toContainText("paramters");
  await expect(mocks).not.toContainText("hunter2");
  await expect(playground.inputs).toContainText("not used, saved or shared");
});

test("a parameter can be given empty text", async ({ playground, page }) => {
  await playground.open(template);
  await page.getByLabel("Suffix", { exact: true }).selectOption({ label: '"" (empty text)' });
  await playground.button("Empty text for Env").click();
  await expect(playground.output("Name")).toHaveText("<|>");
  await playground.reload();
  await expect(page.getByLabel("Env", { exact: true })).toHaveAttribute("placeholder", '"" (empty text)');
  await playground.button("Empty text for Env").click();
  await expect(playground.output("Name")).toHaveText("<dev|>");
});

test("the focus stays at a value that was given, where it can be changed", async ({ playground, page }) => {
  await playground.open(template);
  await playground.button("Give a value to the export shared-vpc").focus();
  await page.keyboard.press("Enter");
  await playground.dialog.getByRole("textbox").fill("vpc-1");
  await page.keyboard.press("Enter");
  await expect(playground.button("Change the export shared-vpc")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(playground.dialog.getByRole("textbox")).toHaveValue("vpc-1");
});

test("a phone says in every view that an input is not saved", async ({ playground, page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await playground.open(template);
  await playground.button("Inputs").click();
  await playground.showTab("Mocks");
  await playground.setText("exports: [", page.getByRole("textbox", { name: "Stack file" }));
  await playground.button("Template").click();
  await expect(playground.button(/^Not saved: the text in Mocks/)).toBeVisible();
});
