import type { Format } from "../format.js";

export const MESSAGING: Format[] = [
  {
    id: "slack-bot-token",
    title: "Slack bot token",
    revoke: "with `auth.revoke`, or by reinstalling the app",
    loose: ["xoxb-<digits 10-13>-<digits 10-13>-<a62 24>", "xoxb-<digits 10-13>-<a62 24>"],
  },
  {
    id: "slack-user-token",
    title: "Slack user token",
    revoke: "with `auth.revoke`",
    loose: [
      "xoxp-<digits 10-13>-<digits 10-13>-<digits 10-13>-<hex 32>",
      "(xoxp|xoxa|xoxr|xoxs)-<digits 1-13>-<url 32+>",
    ],
  },
  {
    id: "slack-app-token",
    title: "Slack app-level token",
    revoke: "on the app's Basic Information page",
    loose: ["xapp-1-<U36 11>-<digits 10-13>-<hex 64>"],
  },
  {
    id: "slack-config-token",
    title: "Slack configuration token",
    revoke: "on the Your Apps page, under configuration tokens",
    loose: ["(xoxe-1-|xoxe.xoxp-1-|xoxe.xoxb-1-)<a62 146-166>"],
  },
  {
    id: "slack-browser-token",
    title: "Slack browser session token",
    revoke: "by signing out of all sessions",
    loose: ["xoxc-<url 100+>", "xoxd-<any64 100+>", "xoxd-<percent 100+>"],
  },
  {
    id: "slack-webhook",
    title: "Slack webhook URL",
    revoke: "on the app's Incoming Webhooks page",
    loose: [
      "hooks.slack.com/services/T<U36 8-12>/B<U36 8-12>/<a62 24>",
      "hooks.slack.com/(workflows|triggers)/<U36 9-12>/<b64 36+>",
    ],
  },
  {
    id: "discord-webhook",
    title: "Discord webhook URL",
    revoke: "by deleting the webhook in the channel's Integrations",
    loose: ["discord(|app).com/api/webhooks/<digits 17-19>/<url 68>"],
  },
  {
    id: "telegram-bot-token",
    title: "Telegram bot token",
    revoke: "with BotFather's `/revoke`",
    marked: { marks: [":AA"], shapes: ["<digits 8-10>:AA<url 32-34>"] },
    exact: ["/bot<digits 8-10>:<url 35>"],
    near: { keywords: ["telegram", "bot_token"], shapes: ["<digits 8-10>:A<url 34>"] },
  },
  {
    id: "teams-webhook",
    title: "Microsoft Teams webhook URL",
    revoke: "by removing the connector from its channel",
    loose: [".webhook.office.com/webhookb2/<uuid>@<uuid>/IncomingWebhook/<hex 32>/<uuid>"],
  },
  {
    id: "twilio-auth-token",
    title: "Twilio auth token",
    revoke: "in the Console, under API keys & tokens",
    near: { keywords: ["twilio"], shapes: ["<hex 32>"], pairedWith: /\bAC[0-9a-f]{32}\b/ },
  },
  {
    id: "sendgrid-key",
    title: "SendGrid API key",
    revoke: "in Settings, under API Keys",
    loose: ["SG.<url 22>.<url 43>"],
  },
  {
    id: "mailgun-key",
    title: "Mailgun API key",
    revoke: "in the dashboard, under API Security",
    near: { keywords: ["mailgun"], shapes: ["key-<hex 32>", "<hex 32>-<hex 8>-<hex 8>"] },
  },
  {
    id: "mailchimp-key",
    title: "Mailchimp API key",
    revoke: "in the account, under Extras > API keys",
    marked: {
      marks: ["-us1", "-us2", "-us3", "-us4", "-us5", "-us6", "-us7", "-us8", "-us9"],
      shapes: ["<hex 32>-us(1|2|3|4|5|6|7|8|9)<digits 0-1>"],
    },
  },
  {
    id: "brevo-key",
    title: "Brevo API or SMTP key",
    revoke: "in the account, under SMTP & API",
    loose: ["(xkeysib|xsmtpsib)-<hex 64>-<a62 16>"],
  },
  {
    id: "resend-key",
    title: "Resend API key",
    revoke: "in the dashboard, under API Keys",
    exact: ["re_<a62 8>_<a62 24>"],
  },
  {
    id: "postmark-token",
    title: "Postmark API token",
    revoke: "on the server's API Tokens tab",
    near: { keywords: ["postmark"], shapes: ["<uuid>"] },
  },
  {
    id: "mailersend-token",
    title: "MailerSend API token",
    revoke: "in Integrations, under API tokens",
    loose: ["mlsn.<a62 30-100>"],
  },
  {
    id: "facebook-access-token",
    title: "Facebook access token",
    revoke: "by removing the app's permissions, or resetting its secret",
    exact: ["EAA<a62 100-400>"],
  },
  {
    id: "twitter-bearer-token",
    title: "X (Twitter) bearer token",
    revoke: "by regenerating it in the developer portal, under Keys and tokens",
    near: { keywords: ["twitter", "bearer_token", "bearertoken"], shapes: ["AAAAAAAAAAAAAAAAAAAAA<percent 60-160>"] },
  },
];
