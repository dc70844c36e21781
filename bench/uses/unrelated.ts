/**
 * Model-labelled: the matches that a model read and judged not to concern their configuration. A match concerns it
 * if the change is to a setting or an API that the configuration uses, and not to another of the same name. A change to
 * the rules can bring matches that were never read, so read the output of `--list` again after one.
 */
export const UNRELATED: Record<string, string> = {
  "web-app.yaml": `101296 100234 100200 98430 101943 125238 121083 96441 103178 123233 119317 130233 130951 130485
    129832 135146 131587 130405`,
  "batch-jobs.yaml": `109819 110343 111513 105919 102393 125782 123435 120864 125935 125040 123323 122079 131989
    128367 127696 130210 133072`,
  "control-plane.sh": `125797 125179 86139 113942 111229 111194 110896 115138 114472 113284 125374 121046 131085
    132720 129568`,
  "kubelet.yaml": "124997 126291 126355 126224 125265 124480 124038 125157",
  "database.yaml": `114947 113840 125782 123435 118760 120864 125040 123667 126166 120723 131989 131549 130135
    127696 130210 135158`,
  "prometheus.yaml": "e3b8fed43d97 15164",
  "prometheus-server.sh": "14872",
  "etcd.yaml": "9745 9382 13793 12971 12901 8367 6058",
  "etcd-service.sh": "8302 13793 18718 9688 12901 8367 8143 e8cfccb262bd eaeb83d64f7e 9382 9572 9291 6058",
};
