import type { Format } from "../format.js";

export const COMMERCE: Format[] = [
  {
    id: "stripe-secret-key",
    title: "Stripe secret or restricted key",
    revoke: "by rotating it in the Dashboard, under Developers > API keys",
    loose: ["(sk|rk)_(live|test|prod)_<a62 24-99>"],
  },
  {
    id: "stripe-webhook-secret",
    title: "Stripe or Svix webhook secret",
    revoke: "by rolling it on the endpoint's page",
    loose: ["whsec_<b64 32-64>"],
  },
  {
    id: "square-access-token",
    title: "Square access token",
    revoke: "in the Developer Console, under Credentials",
    loose: ["sq0atp-<url 22>"],
    near: { keywords: ["square"], shapes: ["EAAA<url 60>"] },
  },
  {
    id: "square-oauth-secret",
    title: "Square OAuth secret",
    revoke: "in the Developer Console, under OAuth",
    loose: ["sq0csp-<url 43>"],
  },
  {
    id: "paypal-client-secret",
    title: "PayPal client secret",
    revoke: "in the Developer Dashboard, under Apps & Credentials",
    near: { keywords: ["paypal"], shapes: ["E<url 79>"] },
  },
  {
    id: "braintree-token",
    title: "Braintree access token",
    revoke: "in the Control Panel, under API",
    loose: ["access_token$production$<l36 16>$<hex 32>"],
  },
  {
    id: "paddle-key",
    title: "Paddle API key",
    revoke: "in Developer tools, under Authentication",
    loose: ["pdl_(live|sdbx)_apikey_<a62 26>_<a62 22>_<a62 3>"],
  },
  {
    id: "razorpay-secret",
    title: "Razorpay key secret",
    revoke: "by regenerating it in the Dashboard, under API Keys",
    near: { keywords: ["razorpay", "rzp_"], shapes: ["<a62 24>"], pairedWith: /\brzp_live_\w{14}/ },
  },
  {
    id: "flutterwave-secret-key",
    title: "Flutterwave secret key",
    revoke: "in Settings, under API Keys",
    loose: ["FLWSECK(|_TEST)-<hex 32>-X"],
  },
  {
    id: "plaid-access-token",
    title: "Plaid access token",
    revoke: "with `/item/access_token/invalidate`",
    loose: ["access-(production|development)-<uuid>"],
  },
  {
    id: "gocardless-token",
    title: "GoCardless access token",
    revoke: "in the dashboard, under Developers",
    near: { keywords: ["gocardless"], shapes: ["live_<url 40>"] },
  },
  {
    id: "polar-token",
    title: "Polar access token",
    revoke: "in Settings, under Developers",
    loose: ["polar_(oat|pat)_<url 26-100>"],
  },
  {
    id: "shopify-access-token",
    title: "Shopify access token",
    revoke: "by uninstalling the app, or rotating its credentials",
    loose: ["(shpat|shpca|shppa)_<hex 32>"],
  },
  {
    id: "shopify-shared-secret",
    title: "Shopify app secret",
    revoke: "by rotating it under the app's client credentials",
    loose: ["shpss_<hex 32>"],
  },
  { id: "shippo-token", title: "Shippo API token", revoke: "in Settings, under API", loose: ["shippo_live_<hex 40>"] },
  {
    id: "easypost-key",
    title: "EasyPost API key",
    revoke: "in Account Settings, under API Keys",
    exact: ["(EZAK|EZTK)<a62 54>"],
  },
];
