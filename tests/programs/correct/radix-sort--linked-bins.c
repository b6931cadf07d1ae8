// expect: pass
// Linked lists with pointers to pointers; nodes are freed and their memory is taken again.
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

struct link { struct link *next; };
struct node { int value; struct link link; };

#define NODE(p) ((struct node *)((char *)(p) - offsetof(struct node, link)))

void append(struct link **head, int value)
{
    struct node *n = malloc(sizeof(struct node));
    n->value = value;
    n->link.next = NULL;
    while (*head)
        head = &(*head)->next;
    *head = &n->link;
}

int pop(struct link **head)
{
    struct node *n = NODE(*head);
    int value = n->value;
    *head = n->link.next;
    free(n);
    return value;
}

int main(void)
{
    struct link *list = NULL, *bin[10] = {NULL};
    int x;
    while (scanf("%d", &x) != EOF)
        append(&list, x);
    for (int pass = 1, place = 1; pass <= 2; pass++, place *= 10) {
        while (list) {
            x = pop(&list);
            append(bin + x / place % 10, x);
        }
        for (int b = 0; b < 10; b++)
            while (bin[b])
                append(&list, pop(&bin[b]));
        printf("After pass %d :\n", pass);
        for (struct link *p = list; p; p = p->next)
            printf("%d%c", NODE(p)->value, p->next ? ' ' : '\n');
    }
    while (list)
        pop(&list);
    return 0;
}
